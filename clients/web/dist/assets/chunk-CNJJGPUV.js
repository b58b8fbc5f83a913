import{Na as s}from"./chunk-CHWW7ZVR.js";s("/assets/regulars-FK6DJBNK.css");
