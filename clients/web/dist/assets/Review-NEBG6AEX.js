import{a}from"./chunk-UXCQZ5LB.js";import"./chunk-FCEX2Q75.js";import"./chunk-RMJYUSS3.js";import"./chunk-54HFVGLX.js";import"./chunk-U5KAVDHV.js";import"./chunk-ZJUTKE26.js";export{a as default};
