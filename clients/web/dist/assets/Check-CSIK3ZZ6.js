import{a}from"./chunk-J7WESUVW.js";import"./chunk-YEQZO4XQ.js";import"./chunk-GBXR2TEH.js";import"./chunk-MSBAPB2X.js";import"./chunk-JRTUPJHK.js";export{a as default};
