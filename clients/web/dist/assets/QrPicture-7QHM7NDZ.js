import{a}from"./chunk-BWETORJW.js";import"./chunk-R4LDMI3C.js";import"./chunk-WN7VSGFN.js";export{a as default};
