import{a}from"./chunk-JBAUEUDN.js";import"./chunk-GBXR2TEH.js";import"./chunk-MSBAPB2X.js";import"./chunk-YE2JWUJQ.js";import"./chunk-GDQXSTQD.js";import"./chunk-JRTUPJHK.js";export{a as default};
