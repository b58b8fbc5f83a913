package main

type arenaCommand struct{}
