import{a}from"./chunk-RZVT7YQZ.js";import"./chunk-U4D7FBKK.js";import"./chunk-TBYTMS2E.js";import"./chunk-NYFAOBTY.js";import"./chunk-TBYJQKP4.js";export{a as default};
