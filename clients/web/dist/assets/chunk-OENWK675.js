import{Ka as s}from"./chunk-ZOVBFARH.js";s("/assets/regulars-FK6DJBNK.css");
