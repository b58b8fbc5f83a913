import{a}from"./chunk-MVNLQZ6L.js";import"./chunk-RPZLOIA5.js";import"./chunk-HMUEWCXD.js";import"./chunk-4DHYFV3B.js";import"./chunk-HNREV2YF.js";export{a as default};
