import{a}from"./chunk-YH7PUBT3.js";import"./chunk-YAIQSDH7.js";import"./chunk-IDZWPBVG.js";import"./chunk-YZROOXA2.js";import"./chunk-3PSG7AQY.js";import"./chunk-ZOVBFARH.js";export{a as default};
