import{Ma as s}from"./chunk-TBYJQKP4.js";s("/assets/regulars-FK6DJBNK.css");
