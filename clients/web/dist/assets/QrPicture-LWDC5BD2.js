import{a}from"./chunk-DIKJRXYV.js";import"./chunk-R4LDMI3C.js";import"./chunk-REXAEK2Y.js";export{a as default};
