import{a}from"./chunk-G533LQU7.js";import"./chunk-R4LDMI3C.js";import"./chunk-6TPKA4FJ.js";export{a as default};
