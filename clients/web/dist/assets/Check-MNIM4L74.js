import{a}from"./chunk-5226EAO2.js";import"./chunk-PKH7BSFS.js";import"./chunk-FCEX2Q75.js";import"./chunk-RMJYUSS3.js";import"./chunk-ZJUTKE26.js";export{a as default};
