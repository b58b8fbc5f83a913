import{La as s}from"./chunk-REXAEK2Y.js";s("/assets/regulars-FK6DJBNK.css");
