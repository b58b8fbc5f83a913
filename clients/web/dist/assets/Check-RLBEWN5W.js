import{a}from"./chunk-PJ2EJ73M.js";import"./chunk-BT6G45CI.js";import"./chunk-TON7HD4W.js";import"./chunk-W4KFLIUS.js";import"./chunk-CHWW7ZVR.js";export{a as default};
