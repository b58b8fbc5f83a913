import{La as s}from"./chunk-6TPKA4FJ.js";s("/assets/regulars-FK6DJBNK.css");
