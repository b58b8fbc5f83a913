import{a}from"./chunk-VBGHUUPR.js";import"./chunk-36BASH7S.js";import"./chunk-YAIQSDH7.js";import"./chunk-IDZWPBVG.js";import"./chunk-ZOVBFARH.js";export{a as default};
