import{a}from"./chunk-HAV7JX26.js";import"./chunk-V43YA3RQ.js";import"./chunk-2MEFBQVB.js";import"./chunk-QJQX7DFO.js";import"./chunk-UHX56FVG.js";export{a as default};
