import RingoChannel

Cleanup.runOnInterruption()
Cleanup.exit(code: Ringo.run(Array(CommandLine.arguments.dropFirst())).rawValue)
