import{a}from"./chunk-HQOCMKAA.js";import"./chunk-TON7HD4W.js";import"./chunk-W4KFLIUS.js";import"./chunk-QK4YUJG4.js";import"./chunk-H434OWNF.js";import"./chunk-CHWW7ZVR.js";export{a as default};
