import{b as a,c as b,d as c}from"./chunk-JN5HGUII.js";import"./chunk-XQFNVXO2.js";import"./chunk-O3FA5CKW.js";import"./chunk-HNREV2YF.js";export{a as CallButton,b as PeopleList,c as default};
