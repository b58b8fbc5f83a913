package main

type solveCommand struct{}
