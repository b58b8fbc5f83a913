import{a}from"./chunk-Q7HELPSP.js";import"./chunk-MXWANTZX.js";import"./chunk-VERRFY3O.js";import"./chunk-2PRHLOEV.js";import"./chunk-LN5X2UFK.js";export{a as default};
