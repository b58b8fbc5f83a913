import{a}from"./chunk-MFUWBXR6.js";import"./chunk-R4LDMI3C.js";import"./chunk-LN5X2UFK.js";export{a as default};
