package main

type loadCommand struct{}
