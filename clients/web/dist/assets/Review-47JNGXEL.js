import{a}from"./chunk-IY4JAX3M.js";import"./chunk-TBYTMS2E.js";import"./chunk-NYFAOBTY.js";import"./chunk-W4RBPLM3.js";import"./chunk-7XMZHS7C.js";import"./chunk-TBYJQKP4.js";export{a as default};
