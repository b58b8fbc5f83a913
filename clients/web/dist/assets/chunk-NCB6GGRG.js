import{Ka as s}from"./chunk-XESDHTXP.js";s("/assets/regulars-FK6DJBNK.css");
