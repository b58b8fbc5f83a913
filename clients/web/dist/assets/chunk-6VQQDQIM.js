import{Na as s}from"./chunk-UHX56FVG.js";s("/assets/regulars-FK6DJBNK.css");
