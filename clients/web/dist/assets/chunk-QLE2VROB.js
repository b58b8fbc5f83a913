import{Ma as s}from"./chunk-IGFXDHEV.js";s("/assets/regulars-FK6DJBNK.css");
