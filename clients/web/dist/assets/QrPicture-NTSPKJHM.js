import{a}from"./chunk-372NEX43.js";import"./chunk-R4LDMI3C.js";import"./chunk-TBYJQKP4.js";export{a as default};
