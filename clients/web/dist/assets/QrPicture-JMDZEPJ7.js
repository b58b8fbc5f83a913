import{a}from"./chunk-6K6G263V.js";import"./chunk-R4LDMI3C.js";import"./chunk-HNREV2YF.js";export{a as default};
