import{a}from"./chunk-VEVIT6EL.js";import"./chunk-CG2R4W4K.js";import"./chunk-YGUDCI3E.js";import"./chunk-RMQJBFX5.js";import"./chunk-M3TOMHBA.js";import"./chunk-6TPKA4FJ.js";export{a as default};
