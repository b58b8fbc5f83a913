import{La as s}from"./chunk-JRTUPJHK.js";s("/assets/regulars-FK6DJBNK.css");
