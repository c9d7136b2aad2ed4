from sentplan.cli.main import main

raise SystemExit(main())
