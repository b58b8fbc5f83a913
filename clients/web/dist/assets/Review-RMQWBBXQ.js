import{a}from"./chunk-BRLVJKJ5.js";import"./chunk-U2GBZUTG.js";import"./chunk-BAAGTS6F.js";import"./chunk-XMB4EJK2.js";import"./chunk-3QBUNGEQ.js";import"./chunk-XESDHTXP.js";export{a as default};
