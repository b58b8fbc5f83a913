import{Ma as s}from"./chunk-ZJUTKE26.js";s("/assets/regulars-FK6DJBNK.css");
