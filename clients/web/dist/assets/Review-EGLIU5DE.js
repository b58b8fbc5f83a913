import{a}from"./chunk-DPJFKJHE.js";import"./chunk-2MEFBQVB.js";import"./chunk-QJQX7DFO.js";import"./chunk-VRH2VJ72.js";import"./chunk-EHEDTJ64.js";import"./chunk-UHX56FVG.js";export{a as default};
