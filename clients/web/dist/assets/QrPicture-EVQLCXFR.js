import{a}from"./chunk-2EX454EN.js";import"./chunk-R4LDMI3C.js";import"./chunk-XESDHTXP.js";export{a as default};
