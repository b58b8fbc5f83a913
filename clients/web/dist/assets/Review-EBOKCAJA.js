import{a}from"./chunk-LB62BUNT.js";import"./chunk-VERRFY3O.js";import"./chunk-2PRHLOEV.js";import"./chunk-5TLZFIAV.js";import"./chunk-PCKJ5YHX.js";import"./chunk-LN5X2UFK.js";export{a as default};
