import{a}from"./chunk-KUEJ42WM.js";import"./chunk-R4LDMI3C.js";import"./chunk-UHX56FVG.js";export{a as default};
