import{La as s}from"./chunk-LN5X2UFK.js";s("/assets/regulars-FK6DJBNK.css");
