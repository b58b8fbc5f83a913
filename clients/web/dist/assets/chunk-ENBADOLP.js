import{La as s}from"./chunk-WN7VSGFN.js";s("/assets/regulars-FK6DJBNK.css");
