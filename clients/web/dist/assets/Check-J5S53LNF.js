import{a}from"./chunk-RXZYOIKE.js";import"./chunk-3VQJQIXX.js";import"./chunk-U2GBZUTG.js";import"./chunk-BAAGTS6F.js";import"./chunk-XESDHTXP.js";export{a as default};
