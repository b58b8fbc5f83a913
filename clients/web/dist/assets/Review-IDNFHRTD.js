import{a}from"./chunk-WM4KU6GA.js";import"./chunk-3BCLGQOG.js";import"./chunk-A7K53KZF.js";import"./chunk-BJ6SK6WG.js";import"./chunk-6MZTAT4S.js";import"./chunk-WN7VSGFN.js";export{a as default};
