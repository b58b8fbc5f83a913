import{a}from"./chunk-N3DZ37ZQ.js";import"./chunk-R4LDMI3C.js";import"./chunk-JRTUPJHK.js";export{a as default};
