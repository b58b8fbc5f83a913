import{La as s}from"./chunk-HNREV2YF.js";s("/assets/regulars-FK6DJBNK.css");
