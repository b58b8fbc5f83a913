import{a}from"./chunk-HDMGEBLI.js";import"./chunk-I66TA77W.js";import"./chunk-3BCLGQOG.js";import"./chunk-A7K53KZF.js";import"./chunk-WN7VSGFN.js";export{a as default};
