import{a}from"./chunk-AL5P6SA6.js";import"./chunk-VU2OCB4D.js";import"./chunk-CG2R4W4K.js";import"./chunk-YGUDCI3E.js";import"./chunk-6TPKA4FJ.js";export{a as default};
