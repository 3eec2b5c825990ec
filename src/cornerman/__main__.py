from cornerman.cli.main import main

main()
