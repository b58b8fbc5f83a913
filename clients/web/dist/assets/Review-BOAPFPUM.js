import{a}from"./chunk-YMOCJFU4.js";import"./chunk-HMUEWCXD.js";import"./chunk-4DHYFV3B.js";import"./chunk-S5DK3TSK.js";import"./chunk-U4UQKTDZ.js";import"./chunk-HNREV2YF.js";export{a as default};
