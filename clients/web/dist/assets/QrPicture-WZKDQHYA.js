import{a}from"./chunk-PY2BGXBH.js";import"./chunk-R4LDMI3C.js";import"./chunk-ZOVBFARH.js";export{a as default};
