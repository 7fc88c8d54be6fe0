// Generated from the OpenAPI description by `make types`. Do not edit.

/** A rank from A23456789TJQK and a suit from CDHS, as in "TH". */
export type Card = string;

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** CalledEvent */
        CalledEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Points */
            points: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "called";
        };
        /** CardCountedEvent */
        CardCountedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Total */
            total: number;
            /** Items */
            items: components["schemas"]["ScoreItem"][];
            /** Go */
            go: number;
            /** Missed */
            missed: number;
            /** Excess */
            excess: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_counted";
        };
        /**
         * ChatEvent
         * @description Only the players are told the `text`.
         */
        ChatEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Text */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
        };
        /** ClaimedEvent */
        ClaimedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Points */
            points: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claimed";
        };
        /** CountPrompt */
        CountPrompt: {
            /** Id */
            id: number;
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
            /** In Play */
            in_play: boolean;
            /** Most */
            most: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "count";
        };
        /** CountedEvent */
        CountedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
            /** Total */
            total: number;
            /** Items */
            items: components["schemas"]["ScoreItem"][];
            /** Missed */
            missed: number;
            /** Excess */
            excess: number;
            /** Notes */
            notes: ("crib_flush_needs_starter" | "house_crib_flush" | "flush_needs_hand" | "ace_is_low" | "ended_on_31")[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "counted";
        };
        /** CutEvent */
        CutEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cut";
        };
        /** CutForDealEvent */
        CutForDealEvent: {
            /** Seq */
            seq: number;
            /** Cuts */
            cuts: string[][];
            /** Dealer */
            dealer: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cut_for_deal";
        };
        /** CutPrompt */
        CutPrompt: {
            /** Id */
            id: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cut";
        };
        /**
         * DealtEvent
         * @description A seat is told its own `cards`. Only a replay has `hands` and `pack_cards`.
         */
        DealtEvent: {
            /** Seq */
            seq: number;
            /** Deal */
            deal: number;
            /** Dealer */
            dealer: number;
            /** Held */
            held: number[];
            /** Show Order */
            show_order: components["schemas"]["ShowTurn"][];
            /** From Pack */
            from_pack: number;
            /** Cards */
            cards?: string[];
            /** Hands */
            hands?: string[][];
            /** Pack Cards */
            pack_cards?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
        };
        /** DiscardPrompt */
        DiscardPrompt: {
            /** Id */
            id: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard";
            /** Number */
            number: number;
        };
        /**
         * DiscardedEvent
         * @description Only the seat that laid them away is told the `cards`, until the replay.
         */
        DiscardedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Number */
            number: number;
            /** Held */
            held: number[];
            /** Cards */
            cards?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discarded";
        };
        /** GameEndedEvent */
        GameEndedEvent: {
            /** Seq */
            seq: number;
            /** Game */
            game: number;
            /** Winner */
            winner: number | null;
            /** Scores */
            scores: number[];
            /** Skunk */
            skunk: number;
            /** Games Won */
            games_won: number[];
            /**
             * Ending
             * @enum {string}
             */
            ending: "played" | "resigned" | "forfeited" | "cancelled" | "expired" | "deserted";
            /** Uncounted */
            uncounted: components["schemas"]["ShowTurn"][];
            /** Skunks */
            skunks: number[];
            /** Quitter */
            quitter: number | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_ended";
        };
        /** GameStartedEvent */
        GameStartedEvent: {
            /** Seq */
            seq: number;
            /** Game */
            game: number;
            /** Commitment */
            commitment: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_started";
        };
        /** GoEvent */
        GoEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "go";
        };
        /** JoinedEvent */
        JoinedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
        };
        /** LeftEvent */
        LeftEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * Ending
             * @enum {string}
             */
            ending: "resigned" | "forfeited";
            /**
             * Cpu
             * @enum {string}
             */
            cpu: "easy" | "medium" | "hard" | "master" | "rival";
            /** No Show */
            no_show: boolean;
            /** Game */
            game: number;
            /** Scores */
            scores: number[];
            /** Skunk */
            skunk: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
        };
        /** MatchEndedEvent */
        MatchEndedEvent: {
            /** Seq */
            seq: number;
            /** Winner */
            winner: number | null;
            /**
             * Ending
             * @enum {string}
             */
            ending: "played" | "resigned" | "forfeited" | "cancelled" | "expired" | "deserted";
            /** Called Off */
            called_off: boolean;
            /** No Shows */
            no_shows: number[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
        };
        MatchEvent: components["schemas"]["JoinedEvent"] | components["schemas"]["StoodUpEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["CutEvent"] | components["schemas"]["CutForDealEvent"] | components["schemas"]["DealtEvent"] | components["schemas"]["DiscardedEvent"] | components["schemas"]["StarterEvent"] | components["schemas"]["PlayedEvent"] | components["schemas"]["GoEvent"] | components["schemas"]["ResetEvent"] | components["schemas"]["ShownEvent"] | components["schemas"]["ClaimedEvent"] | components["schemas"]["CalledEvent"] | components["schemas"]["CountedEvent"] | components["schemas"]["CardCountedEvent"] | components["schemas"]["PeggedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["MatchEndedEvent"] | components["schemas"]["ChatEvent"] | components["schemas"]["RematchOfferedEvent"] | components["schemas"]["RematchDeclinedEvent"] | components["schemas"]["RematchAgreedEvent"];
        /** MugginsPrompt */
        MugginsPrompt: {
            /** Id */
            id: number;
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
            /** In Play */
            in_play: boolean;
            /** Most */
            most: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "muggins";
            /** Claim */
            claim: number;
        };
        /** PeggedEvent */
        PeggedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Points */
            points: number;
            /** Score */
            score: number;
            /** Back Peg */
            back_peg: number;
            /**
             * Reason
             * @enum {string}
             */
            reason: "heels" | "play" | "go" | "last_card" | "hand" | "crib" | "over_count" | "muggins" | "false_call" | "three_for_last";
            /** Items */
            items: components["schemas"]["ScoreItem"][];
            /** Cards */
            cards: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pegged";
        };
        /** PlayPrompt */
        PlayPrompt: {
            /** Id */
            id: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            /** Legal */
            legal: string[];
            /** Limit */
            limit: number;
        };
        /** PlayedEvent */
        PlayedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            /** Count */
            count: number;
            /** Held */
            held: number[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "played";
        };
        Prompt: components["schemas"]["CutPrompt"] | components["schemas"]["DiscardPrompt"] | components["schemas"]["PlayPrompt"] | components["schemas"]["CountPrompt"] | components["schemas"]["MugginsPrompt"];
        /** RematchAgreedEvent */
        RematchAgreedEvent: {
            /** Seq */
            seq: number;
            /** Match */
            match: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_agreed";
        };
        /** RematchDeclinedEvent */
        RematchDeclinedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_declined";
        };
        /** RematchOfferedEvent */
        RematchOfferedEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_offered";
        };
        /** ResetEvent */
        ResetEvent: {
            /** Seq */
            seq: number;
            /** Leader */
            leader: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reset";
        };
        /**
         * ScoreItem
         * @description One scoring combination.
         */
        ScoreItem: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "fifteen" | "thirty_one" | "pair" | "run" | "flush" | "nobs";
            /** Points */
            points: number;
            /** Cards */
            cards: string[];
        };
        /**
         * ShowTurn
         * @description One of a deal's counts: a seat's hand, or its crib.
         */
        ShowTurn: {
            /** Seat */
            seat: number;
            /** Crib */
            crib: boolean;
        };
        /** ShownEvent */
        ShownEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shown";
        };
        /** StarterEvent */
        StarterEvent: {
            /** Seq */
            seq: number;
            /** Card */
            card: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "starter";
        };
        /** StoodUpEvent */
        StoodUpEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stood_up";
        };
        /** TimedOutEvent */
        TimedOutEvent: {
            /** Seq */
            seq: number;
            /** Seat */
            seat: number;
            /** In A Row */
            in_a_row: number;
            /** Forfeits At */
            forfeits_at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timed_out";
        };
        /**
         * TurnView
         * @description The fields of a view that a move changes, less those that its events give.
         */
        TurnView: {
            /** Seq */
            seq: number;
            /** Phase */
            phase: ("cut" | "discard" | "play" | "count" | "muggins") | "over" | null;
            /** Waiting */
            waiting: number[];
            /** Deadline */
            deadline: string | null;
            /** Now */
            now: string;
            /** Preparing */
            preparing: boolean;
            prompt: components["schemas"]["Prompt"] | null;
        };
        /** CardOnTable */
        CardOnTable: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** ChallengedView */
        ChallengedView: {
            /** Name */
            name: string;
            /** Bot */
            bot: boolean;
            /** Answer */
            answer: ("accepted" | "declined") | null;
        };
        /**
         * MatchView
         * @description A match as the caller may see it.
         */
        MatchView: {
            /** Deal */
            deal: number;
            /** Dealer */
            dealer: number | null;
            /** Scores */
            scores: number[];
            /** Back Pegs */
            back_pegs: number[];
            /** Held */
            held: number[];
            /** Crib Size */
            crib_size: number;
            /** Starter */
            starter: string | null;
            /** Plays */
            plays: components["schemas"]["CardOnTable"][];
            /** Pile */
            pile: string[];
            /** Count */
            count: number;
            shown: components["schemas"]["OnShow"] | null;
            /** Claim */
            claim: number | null;
            /** Id */
            id: string;
            settings: components["schemas"]["Settings"];
            /**
             * Status
             * @enum {string}
             */
            status: "open" | "playing" | "finished" | "abandoned";
            /** Ending */
            ending: ("played" | "resigned" | "forfeited" | "cancelled" | "expired" | "deserted") | null;
            /** Called Off */
            called_off: boolean;
            /** Assisted */
            assisted: boolean;
            /** No Shows */
            no_shows: number[];
            /** Can Call Off */
            can_call_off: boolean;
            /** Awaits First Cuts */
            awaits_first_cuts: boolean;
            /** Kept For */
            kept_for: ("challenged" | "people" | "members" | "competition") | null;
            /** Players */
            players: (components["schemas"]["SeatView"] | null)[];
            /** Challenged */
            challenged: components["schemas"]["ChallengedView"][] | null;
            /** Sides */
            sides: number[];
            /** Seq */
            seq: number;
            /** Game */
            game: number;
            /** Games Won */
            games_won: number[];
            /** Games Needed */
            games_needed: number;
            /** Winner */
            winner: number | null;
            rematch: components["schemas"]["RematchView"] | null;
            /** Preparing */
            preparing: boolean;
            /** Commitment */
            commitment: string | null;
            /** Phase */
            phase: ("cut" | "discard" | "play" | "count" | "muggins") | "over" | null;
            /** Waiting */
            waiting: number[];
            /** Deadline */
            deadline: string | null;
            /** Paused Until */
            paused_until: string | null;
            /** Now */
            now: string;
            /** Seat */
            seat: number | null;
            /** Hand */
            hand: string[];
            /** Discards */
            discards: string[];
            prompt: components["schemas"]["Prompt"] | null;
        };
        /** OnShow */
        OnShow: {
            /** Seat */
            seat: number;
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
        };
        /** RematchView */
        RematchView: {
            /** Offered By */
            offered_by: number;
            /** Agreed */
            agreed?: number[];
            /** Match */
            match: string | null;
        };
        /** SeatView */
        SeatView: {
            /** Name */
            name: string;
            /** Cpu */
            cpu: string | null;
            /** Guest */
            guest: boolean;
            /** Bot */
            bot: boolean;
            /** Connected */
            connected: boolean;
            /** Gone */
            gone: boolean;
            /** Left */
            left: boolean;
        };
        /** Settings */
        Settings: {
            /**
             * Opponent
             * @default human
             * @enum {string}
             */
            opponent: "human" | "cpu" | "local";
            /**
             * Cpu
             * @default medium
             * @enum {string}
             */
            cpu: "easy" | "medium" | "hard" | "master" | "rival";
            /**
             * Turn Seconds
             * @description Defaults to null against the CPU and on one device.
             * @default 300
             */
            turn_seconds: number | null;
            /**
             * Log
             * @default basic
             * @enum {string}
             */
            log: "basic" | "detailed";
            /**
             * Private
             * @default false
             */
            private: boolean;
            /**
             * Rated
             * @default false
             */
            rated: boolean;
            /**
             * Best Of
             * @default 1
             * @enum {integer}
             */
            best_of: 1 | 3 | 5 | 7;
            /**
             * Target
             * @description Defaults to 61 in five-card.
             * @default 121
             * @enum {integer}
             */
            target: 121 | 61;
            /**
             * Counting
             * @default auto
             * @enum {string}
             */
            counting: "auto" | "manual" | "muggins" | "tournament";
            /**
             * Crib Flush
             * @default 5
             * @enum {integer}
             */
            crib_flush: 5 | 4;
            /**
             * Next Dealer
             * @default loser
             * @enum {string}
             */
            next_dealer: "loser" | "alternate";
            /**
             * Skunks Count Double
             * @default false
             */
            skunks_count_double: boolean;
            /**
             * Variant
             * @default standard
             * @enum {string}
             */
            variant: "standard" | "three_hand" | "partners" | "five_card" | "lowball";
            /**
             * Names
             * @description On one device, by seat. The CPU plays for a null.
             */
            names?: (string | null)[] | null;
            /**
             * Start
             * @description Against the CPU, my score and then theirs. It is left out of statistics.
             */
            start?: number[] | null;
            /**
             * First Deal
             * @description It can be chosen only with `start`.
             * @default cut
             * @enum {string}
             */
            first_deal: "cut" | "mine" | "theirs";
        };
        /** Account */
        Account: {
            /** Name */
            name: string;
            /** Bot */
            bot: boolean;
        };
        /** Activity */
        Activity: {
            /** Joined */
            joined: string | null;
            /** Host */
            host: boolean;
            /** Last Online */
            last_online: string | null;
            /** Holidays */
            holidays: components["schemas"]["PastHoliday"][];
            /** Challenges */
            challenges: components["schemas"]["OwnChallenge"][];
            /** Reports */
            reports: components["schemas"]["OwnReport"][];
            /** News */
            news: components["schemas"]["Pending"][];
            /** Notices */
            notices: components["schemas"]["Pending"][];
            /** Unsent */
            unsent: components["schemas"]["Unsent"][];
            /** Shared */
            shared: components["schemas"]["fifteentwo__site__own_data__SharedGame"][];
            /** Rating Changes */
            rating_changes: components["schemas"]["PastRating"][];
        };
        /**
         * AgainstChance
         * @description Totals over `deals` deals. Chance gives from `low` to `high` about 19 times in 20.
         */
        AgainstChance: {
            /** Deals */
            deals: number;
            /** Total */
            total: number;
            /** Expected */
            expected: number;
            /** Low */
            low: number;
            /** High */
            high: number;
        };
        /**
         * AnalysedDiscard
         * @description One discard. `hand`, `crib` and `pegging` are average points, the last net of theirs.
         */
        AnalysedDiscard: {
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /** Keep */
            keep: string[];
            /** Discard */
            discard: string[];
            /** Hand */
            hand: number;
            /** Crib */
            crib: number;
            /** Pegging */
            pegging: number;
            /** Outcomes */
            outcomes: components["schemas"]["StarterOutcome"][];
        };
        /**
         * AnalysedPlay
         * @description One card. It pegs `points`, and `answered` is the chance that they can peg on it.
         */
        AnalysedPlay: {
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /** Card */
            card: string;
            /** Points */
            points: number;
            /** Answered */
            answered: number;
            /** Pegging */
            pegging: number;
        };
        /** Ban */
        Ban: {
            /**
             * Name
             * @example Ann
             */
            name: string;
            /**
             * Banned
             * @default true
             */
            banned: boolean;
        };
        /**
         * BestHand
         * @description Of equal hands, the first.
         */
        BestHand: {
            /** Cards */
            cards: string[];
            /** Starter */
            starter: string;
            /** Crib */
            crib: boolean;
            /** Total */
            total: number;
            /** Deal */
            deal: number;
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Finished */
            finished: string;
        };
        /** BracketRound */
        BracketRound: {
            /** Name */
            name: string;
            /** Slots */
            slots: components["schemas"]["SlotView"][];
        };
        /** Caller */
        Caller: {
            /** Name */
            name: string;
            /** Guest */
            guest: boolean;
        };
        /**
         * CardDecision
         * @description A discard or play in a reviewed game.
         */
        CardDecision: {
            /** Step */
            step: number;
            /** Deal */
            deal: number;
            /** Seat */
            seat: number;
            /** Options */
            options: components["schemas"]["ReviewOption"][];
            /** Timed Out */
            timed_out: boolean;
            position: components["schemas"]["ReviewPosition"];
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play";
            /** Chosen */
            chosen: string[];
            /** Best */
            best: string[];
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
        };
        /** CardLuck */
        CardLuck: {
            /**
             * Measure
             * @enum {string}
             */
            measure: "dealt" | "fives" | "starter" | "jacks";
            mine: components["schemas"]["AgainstChance"];
            theirs: components["schemas"]["AgainstChance"];
        };
        /**
         * CardsRead
         * @description All that a line says. `cards` are those held, and then any starter.
         */
        CardsRead: {
            /** Cards */
            cards: string[];
            /** Starter */
            starter: string | null;
            /** Discards */
            discards: string[];
            /** Played */
            played: string[];
            /** Scores */
            scores: number[] | null;
            /** Dealer */
            dealer: boolean | null;
            /** Crib */
            crib: boolean;
            /** Notes */
            notes: string[];
        };
        /** Challenge */
        Challenge: {
            /** Id */
            id: string;
            settings: components["schemas"]["Settings"];
            /** Players */
            players: (components["schemas"]["Opponent"] | null)[];
            /** Sides */
            sides: number[];
            /** Game */
            game: number;
            /** Scores */
            scores: number[];
            /** Created */
            created: string;
        };
        /** Challenges */
        Challenges: {
            /** Matches */
            matches: components["schemas"]["Challenge"][];
        };
        /** Chat */
        Chat: {
            /** Text */
            text: string;
            /** Key */
            key?: string | null;
        };
        /** ChatLine */
        ChatLine: {
            /** Name */
            name: string;
            /** Text */
            text: string;
        };
        /**
         * ChoiceProblem
         * @description A pegging or endgame problem, from `problems`. Its `options` are every answer, best first.
         */
        ChoiceProblem: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play";
            position: components["schemas"]["ReviewPosition"];
            /** Options */
            options: components["schemas"]["ReviewOption"][];
        };
        /** Circle */
        Circle: {
            /** Friends */
            friends: components["schemas"]["Friend"][];
            /** Asking */
            asking: components["schemas"]["Account"][];
            /** Asked */
            asked: components["schemas"]["Account"][];
            /** Blocked */
            blocked: components["schemas"]["Account"][];
        };
        /**
         * ClubChanges
         * @description One that is left out stays as it is. `new_link` ends the links for reading and tables.
         */
        ClubChanges: {
            /** Name */
            name?: string | null;
            /**
             * Public
             * @default false
             */
            public: boolean;
            /**
             * Lobby
             * @default false
             */
            lobby: boolean;
            /**
             * New Link
             * @default false
             */
            new_link: boolean;
        };
        /** ClubList */
        ClubList: {
            /** Clubs */
            clubs: components["schemas"]["ListedClub"][];
        };
        /** ClubLobbyView */
        ClubLobbyView: {
            /** Matches */
            matches: components["schemas"]["ListedMatch"][];
        };
        /** ClubRivalry */
        ClubRivalry: {
            /** Member */
            member: string;
            /** Name */
            name: string;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
        };
        /**
         * ClubView
         * @description `key` is that of its link for reading, which its directors and members are told.
         *
         *     `competitions` are all that are not over, and then a page of those that are.
         */
        ClubView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Role
             * @enum {string}
             */
            role: "director" | "member" | "reader";
            /** Public */
            public: boolean;
            /** Lobby */
            lobby: boolean;
            /** Key */
            key: string | null;
            /** Me */
            me: string | null;
            /** Directors */
            directors: string[];
            /** Members */
            members: components["schemas"]["MemberView"][];
            /** Seasons */
            seasons: components["schemas"]["SeasonHeading"][];
            /** Competitions */
            competitions: components["schemas"]["CompetitionSummary"][];
            /** Next */
            next: number | null;
            /** Hands */
            hands: components["schemas"]["HandView"][];
        };
        /** Coming */
        Coming: {
            /** Entrant */
            entrant: string | string[];
            /**
             * Round
             * @description The first that they play.
             */
            round?: number | null;
        };
        /**
         * CompetitionChanges
         * @description One that is left out stays as it is. `entrants` can be replaced only before the start.
         */
        CompetitionChanges: {
            /**
             * Name
             * @default
             * @example Ann Lee
             */
            name: string;
            /**
             * Format
             * @default night
             * @enum {string}
             */
            format: "night" | "league" | "knockout" | "tournament";
            /**
             * Games
             * @description In a night. A tournament's default is 12.
             * @default 9
             */
            games: number;
            /**
             * Meetings
             * @description Of each two entrants in a league.
             * @default 1
             */
            meetings: number;
            /**
             * Best Of
             * @description A tournament's default is 3.
             * @default 1
             * @enum {integer}
             */
            best_of: 1 | 3 | 5 | 7;
            /**
             * Qualifiers
             * @description By default, the top quarter.
             */
            qualifiers?: number | null;
            /**
             * Seeding
             * @default listed
             * @enum {string}
             */
            seeding: "listed" | "random";
            /**
             * Target
             * @default 121
             * @enum {integer}
             */
            target: 121 | 61;
            /**
             * Bye
             * @default win
             * @enum {string}
             */
            bye: "win" | "half" | "nothing";
            /**
             * Missed
             * @default nothing
             * @enum {string}
             */
            missed: "half" | "nothing";
            /**
             * First Deal
             * @default cut
             * @enum {string}
             */
            first_deal: "cut" | "first_named";
            /**
             * Paper
             * @description No draw is made: the cards say who met.
             * @default false
             */
            paper: boolean;
            /**
             * Online
             * @default false
             */
            online: boolean;
            /**
             * Turn Seconds
             * @default 120
             */
            turn_seconds: number;
            /**
             * Wait Seconds
             * @description For a player to come to an online game.
             * @default 600
             */
            wait_seconds: number;
            /** Starts */
            starts?: string | null;
            /**
             * Zone
             * @default UTC
             * @example Europe/London
             */
            zone: string;
            /**
             * Days Apart
             * @description A league's rounds.
             * @default 7
             */
            days_apart: number;
            /**
             * Place
             * @default
             */
            place: string;
            /** Entrants */
            entrants?: (string | string[])[] | null;
            /** Season */
            season?: string | null;
            /**
             * Undo
             * @description Go ahead, even if a place in a bracket is taken back.
             * @default false
             */
            undo: boolean;
        };
        /**
         * CompetitionSummary
         * @description `held` is its date, or else when it was made or begun.
         */
        CompetitionSummary: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            plan: components["schemas"]["Plan"];
            /**
             * Status
             * @enum {string}
             */
            status: "open" | "playing" | "finished";
            /** Held */
            held: string;
            /** Entrants */
            entrants: number;
            /** Rounds */
            rounds: number;
            /** Winners */
            winners: string[];
        };
        /**
         * CompetitionView
         * @description `round` is the first with a game still to come, and `me` the caller's own entrant.
         */
        CompetitionView: {
            /** Id */
            id: string;
            /** Club */
            club: string;
            /** Season */
            season: string | null;
            /** Name */
            name: string;
            /**
             * Format
             * @enum {string}
             */
            format: "night" | "league" | "knockout" | "tournament";
            plan: components["schemas"]["Plan"];
            /**
             * Status
             * @enum {string}
             */
            status: "open" | "playing" | "finished";
            /** Version */
            version: number;
            /**
             * Role
             * @enum {string}
             */
            role: "director" | "member" | "reader";
            /** Me */
            me: string | null;
            /** Round */
            round: number | null;
            /** Entrants */
            entrants: components["schemas"]["EntrantView"][];
            /** Rounds */
            rounds: components["schemas"]["RoundView"][];
            /** Seeds */
            seeds: string[];
            /** Bracket */
            bracket: components["schemas"]["BracketRound"][];
            /** Standings */
            standings: components["schemas"]["StandingView"][];
            /** Cards */
            cards: {
                [key: string]: (components["schemas"]["LineView"] | null)[];
            };
            /** Disagreements */
            disagreements: components["schemas"]["DisagreementView"][];
            /** Corrections */
            corrections: components["schemas"]["CorrectionView"][];
        };
        /** CorrectionView */
        CorrectionView: {
            /** Round */
            round: number;
            /** Names */
            names: string[];
            was: components["schemas"]["ResultView"];
            now: components["schemas"]["ResultView"] | null;
            /** By */
            by: string | null;
            /** At */
            at: string;
        };
        /**
         * CountDecision
         * @description A count or muggins call in a reviewed game. Its `options` are empty.
         */
        CountDecision: {
            /** Step */
            step: number;
            /** Deal */
            deal: number;
            /** Seat */
            seat: number;
            /** Options */
            options: components["schemas"]["ReviewOption"][];
            /** Timed Out */
            timed_out: boolean;
            position: components["schemas"]["ReviewPosition"];
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /**
             * Kind
             * @enum {string}
             */
            kind: "count" | "muggins";
            /** Chosen */
            chosen: number;
            /** Best */
            best: number;
            /** Reason */
            reason: string;
        };
        /** CountProblem */
        CountProblem: {
            /** Cards */
            cards: string[];
            /** Starter */
            starter: string;
            /** Crib */
            crib: boolean;
        };
        /** Credentials */
        Credentials: {
            /**
             * Name
             * @example Ann
             */
            name: string;
            /** Password */
            password: string;
        };
        /** DailyHand */
        DailyHand: {
            /** Cards */
            cards: string[];
            /** Dealer */
            dealer: boolean;
            /** Scores */
            scores: number[];
            /** Day */
            day: string;
        };
        /** Deletion */
        Deletion: {
            /**
             * Password
             * @default
             */
            password: string;
        };
        /**
         * DisagreementView
         * @description With no `other`, it is a result entered by itself that says otherwise.
         */
        DisagreementView: {
            /** Round */
            round: number;
            /** Entrant */
            entrant: string;
            line: components["schemas"]["LineView"];
            /** Other */
            other: string | null;
            other_line: components["schemas"]["LineView"] | null;
        };
        /**
         * DiscardAnalysis
         * @description All 15 discards, best first.
         */
        DiscardAnalysis: {
            /** Dealer */
            dealer: boolean;
            /** Scores */
            scores: number[];
            /** Target */
            target: number;
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Cards */
            cards: string[];
            /** Understood */
            understood: string;
            /** Notes */
            notes: string[];
            /** Options */
            options: components["schemas"]["AnalysedDiscard"][];
        };
        /** DiscardProblem */
        DiscardProblem: {
            /** Cards */
            cards: string[];
            /** Dealer */
            dealer: boolean;
            /** Scores */
            scores: number[];
        };
        /** DocumentDeal */
        DocumentDeal: {
            /** Dealer */
            dealer: number;
            /** Hands */
            hands: string[];
            /** Starter */
            starter: string | null;
            /** Moves */
            moves: string[];
            /** Scores */
            scores: number[];
            /** From Pack */
            from_pack?: string | null;
        };
        /** DocumentDeparture */
        DocumentDeparture: {
            /** Seat */
            seat: number;
            /**
             * Ending
             * @enum {string}
             */
            ending: "resigned" | "forfeited";
            /** Step */
            step: number;
            /** Cpu */
            cpu: string;
        };
        /** DocumentPlayer */
        DocumentPlayer: {
            /** Name */
            name: string;
            /** Cpu */
            cpu: string | null;
            /** Version */
            version: number | null;
        };
        /** DocumentResult */
        DocumentResult: {
            /** Winner */
            winner: number | null;
            /** Scores */
            scores: number[];
            /**
             * Ending
             * @enum {string}
             */
            ending: "played" | "resigned" | "forfeited" | "deserted";
            /** Left */
            left?: components["schemas"]["DocumentDeparture"][] | null;
            /** Assisted */
            assisted?: boolean | null;
        };
        /** DocumentSettings */
        DocumentSettings: {
            /** Target */
            target: number;
            /**
             * Counting
             * @enum {string}
             */
            counting: "auto" | "manual" | "muggins" | "tournament";
            /** Crib Flush */
            crib_flush: number;
            /** Variant */
            variant?: ("standard" | "three_hand" | "partners" | "five_card" | "lowball") | null;
            /** Start */
            start?: number[] | null;
            /** First Deal */
            first_deal?: ("cut" | "chosen" | "set") | null;
            /** Replayed */
            replayed?: number | null;
        };
        /**
         * Drill
         * @description A mistake made in that `match` and `game`. Each `round` of it, from 0, has other suits.
         */
        Drill: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play" | "count";
            position: components["schemas"]["ReviewPosition"];
            /** Target */
            target: number;
            /** Crib Flush */
            crib_flush: number;
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Id */
            id: string;
            /** Round */
            round: number;
            /** Due */
            due: string | null;
            /** Habit */
            habit: ("leads_five" | "misses_pegs" | "makes_five_or_21" | "pegs_blind_to_finish" | "takes_bait" | "invites_runs" | "leads_high" | "holds_for_points" | "feeds_their_crib" | "starves_own_crib" | "keeps_too_little" | "miscounts") | null;
            /** Match */
            match: string;
            /** Game */
            game: number;
        };
        /**
         * DrillAnswer
         * @description `cards` for a discard or a play, or `points` for a count.
         */
        DrillAnswer: {
            /**
             * Round
             * @description As the drill gave it.
             */
            round: number;
            /**
             * Cards
             * @default []
             */
            cards: string[];
            /** Points */
            points?: number | null;
        };
        /** DrillData */
        DrillData: {
            /** Drills */
            drills: components["schemas"]["OwnDrill"][];
            /** Habits */
            habits: components["schemas"]["GameHabit"][];
        };
        /**
         * DrillList
         * @description `later` more are waiting, of which the first is due at `next_due`.
         */
        DrillList: {
            /** Drills */
            drills: components["schemas"]["Drill"][];
            /** Later */
            later: number;
            /** Next Due */
            next_due: string | null;
        };
        /**
         * DrillResult
         * @description The first answer of a round, judged. `due` is when the drill comes back, if it does.
         *
         *     `options` are all the choices, best first. A count has none.
         */
        DrillResult: {
            /** Right */
            right: boolean;
            /** Chosen */
            chosen: string[] | number;
            /** Best */
            best: string[] | number;
            /** Reason */
            reason: string;
            /** Options */
            options: components["schemas"]["ReviewOption"][];
            /** Due */
            due: string | null;
        };
        /** EarlyCut */
        EarlyCut: {
            /** Commitment */
            commitment: string;
            /** Entropy */
            entropy: string;
        };
        /** Endpoint */
        Endpoint: {
            /** Endpoint */
            endpoint: string;
        };
        /** EntrantView */
        EntrantView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Members */
            members: string[];
            /** Has Left */
            has_left: boolean;
        };
        /** Events */
        Events: {
            /** Events */
            events: components["schemas"]["MatchEvent"][];
        };
        /** Figures */
        Figures: {
            /** Decisions */
            decisions: (components["schemas"]["MoveFigures"] | components["schemas"]["PointsFigures"])[];
        };
        /** Friend */
        Friend: {
            /** Name */
            name: string;
            /** Bot */
            bot: boolean;
            /** Online */
            online: boolean;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
        };
        /** GameHabit */
        GameHabit: {
            /** Match */
            match: string;
            /** Game */
            game: number;
            /**
             * Habit
             * @enum {string}
             */
            habit: "leads_five" | "misses_pegs" | "makes_five_or_21" | "pegs_blind_to_finish" | "takes_bait" | "invites_runs" | "leads_high" | "holds_for_points" | "feeds_their_crib" | "starves_own_crib" | "keeps_too_little" | "miscounts";
            /** Times */
            times: number;
            /** Loss */
            loss: number;
        };
        /**
         * Habit
         * @description It was seen so many `times` in so many `games`. `cost` is in winning chance a game.
         */
        Habit: {
            /**
             * Id
             * @enum {string}
             */
            id: "leads_five" | "misses_pegs" | "makes_five_or_21" | "pegs_blind_to_finish" | "takes_bait" | "invites_runs" | "leads_high" | "holds_for_points" | "feeds_their_crib" | "starves_own_crib" | "keeps_too_little" | "miscounts";
            /** Name */
            name: string;
            /** Advice */
            advice: string;
            /** Times */
            times: number;
            /** Games */
            games: number;
            /** Cost */
            cost: number;
        };
        /**
         * Habits
         * @description The costliest habits in so many reviewed `games`. With fewer than `needed` there are none.
         */
        Habits: {
            /** Games */
            games: number;
            /** Needed */
            needed: number;
            /** Habits */
            habits: components["schemas"]["Habit"][];
        };
        /**
         * HandCount
         * @description A hand or crib, counted. `call` is the count as players say it.
         */
        HandCount: {
            /** Cards */
            cards: string[];
            /** Starter */
            starter: string;
            /** Crib */
            crib: boolean;
            /** Total */
            total: number;
            /** Items */
            items: components["schemas"]["HandCountItem"][];
            /** Call */
            call: string;
            /** Understood */
            understood: string;
            /** Notes */
            notes: string[];
        };
        /**
         * HandCountItem
         * @description One scoring combination. `places` are its cards' places among the five, the starter last.
         */
        HandCountItem: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "fifteen" | "thirty_one" | "pair" | "run" | "flush" | "nobs";
            /** Points */
            points: number;
            /** Cards */
            cards: string[];
            /** Places */
            places: number[];
        };
        /** HandView */
        HandView: {
            /** Id */
            id: string;
            /** Member */
            member: string;
            /** Name */
            name: string;
            /** Points */
            points: number;
            /** Day */
            day: string;
        };
        /** HeadToHead */
        HeadToHead: {
            /** Name */
            name: string;
            /** Cpu */
            cpu: string | null;
            /** Guest */
            guest: boolean;
            /** Bot */
            bot: boolean;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
            /** Skunks Won */
            skunks_won: number;
            /** Skunks Lost */
            skunks_lost: number;
        };
        /**
         * HistoryGame
         * @description Of several opponents, `opponent` is the best placed.
         */
        HistoryGame: {
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Finished */
            finished: string;
            /** Seat */
            seat: number;
            /** Opponent */
            opponent: string;
            /** Opponent Guest */
            opponent_guest: boolean;
            /** Opponent Bot */
            opponent_bot: boolean;
            /** Cpu */
            cpu: string | null;
            /** Won */
            won: boolean | null;
            /** Score */
            score: number;
            /** Opponent Score */
            opponent_score: number;
            /** Skunk */
            skunk: number;
            /** Ending */
            ending: string;
            /** Rated */
            rated: boolean;
            rating_change: components["schemas"]["RatingChange"] | null;
            /** Variant */
            variant: string;
            table: components["schemas"]["HistoryTable"] | null;
            /** Set Start */
            set_start: boolean;
            /** Assisted */
            assisted: boolean;
        };
        /** HistoryPage */
        HistoryPage: {
            /** Games */
            games: components["schemas"]["HistoryGame"][];
            /** Next */
            next: string | null;
        };
        /**
         * HistoryTable
         * @description Everyone in a game for three or four, or on one device. Lists are by seat.
         */
        HistoryTable: {
            /** Local */
            local: boolean;
            /** Players */
            players: components["schemas"]["Opponent"][];
            /** Sides */
            sides: number[];
            /** Scores */
            scores: number[];
            /** Winner */
            winner: number | null;
            /** Left */
            left: number[];
        };
        /** HolidayLength */
        HolidayLength: {
            /**
             * Days
             * @description From its start. 0 ends a holiday.
             */
            days: number;
        };
        /**
         * InboxView
         * @description `waiting` counts the requests, and the matches with other people that need the caller.
         */
        InboxView: {
            /** Waiting */
            waiting: number;
            /** Matches */
            matches: components["schemas"]["UnfinishedMatch"][];
            /** Challenges */
            challenges: components["schemas"]["Challenge"][];
            /** Friend Requests */
            friend_requests: components["schemas"]["Account"][];
            /** News */
            news: components["schemas"]["NewsItem"][];
            /** Holiday Until */
            holiday_until: string | null;
            /** Now */
            now: string;
        };
        /**
         * Invitation
         * @description A link for a friend, and the address of its QR code.
         */
        Invitation: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** This Computer Only */
            this_computer_only: boolean;
        };
        /**
         * Leader
         * @description A provisional rating has no `rank`.
         */
        Leader: {
            /** Rating */
            rating: number;
            /** Provisional */
            provisional: boolean;
            /** Played */
            played: number;
            /** Won */
            won: number;
            /** Rank */
            rank: number | null;
            /** Name */
            name: string;
        };
        /** LeaderboardPage */
        LeaderboardPage: {
            /** Players */
            players: components["schemas"]["Leader"][];
            /** Next */
            next: number | null;
        };
        /** Leaving */
        Leaving: {
            /**
             * Round
             * @description The first that they do not play.
             */
            round?: number | null;
        };
        /** LikelyHolding */
        LikelyHolding: {
            /** Ranks */
            ranks: string[];
            /** Chance */
            chance: number;
        };
        /** LineView */
        LineView: {
            /** Opponent */
            opponent: string | null;
            /** Spread */
            spread: number;
        };
        /** LinkForOthers */
        LinkForOthers: {
            /** Url */
            url: string;
            /** This Computer Only */
            this_computer_only: boolean;
        };
        /** LinkKey */
        LinkKey: {
            /** Key */
            key: string;
        };
        /** ListedClub */
        ListedClub: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Role
             * @enum {string}
             */
            role: "director" | "member" | "reader";
        };
        /** ListedMatch */
        ListedMatch: {
            /** Id */
            id: string;
            settings: components["schemas"]["Settings"];
            /** Players */
            players: (components["schemas"]["Opponent"] | null)[];
            /** Sides */
            sides: number[];
            /** Game */
            game: number;
            /** Scores */
            scores: number[];
        };
        /** LivePage */
        LivePage: {
            /** Matches */
            matches: components["schemas"]["ListedMatch"][];
            /** Next */
            next: number | null;
        };
        /** LobbyPage */
        LobbyPage: {
            /** Matches */
            matches: components["schemas"]["OpenMatch"][];
            /** Next */
            next: number | null;
        };
        /**
         * LossTally
         * @description How many decisions of one kind were made, and the winning chance that they lost in all.
         */
        LossTally: {
            /** Decisions */
            decisions: number;
            /** Loss */
            loss: number;
        };
        /**
         * MatchHint
         * @description A hint, and the id of the prompt that it answers.
         */
        MatchHint: {
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /** Cards */
            cards: string[];
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Win */
            win: number;
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Prompt */
            prompt: number;
        };
        /**
         * MatchPointsHint
         * @description The same, in one of the other games.
         */
        MatchPointsHint: {
            /** Points */
            points: number;
            /** Win */
            win: number | null;
            /**
             * Measure
             * @constant
             */
            measure: "points";
            /** Cards */
            cards: string[];
            /** Reason */
            reason: string;
            /** Prompt */
            prompt: number;
        };
        /**
         * MemberChanges
         * @description One that is left out stays as it is. `mine` claims the place, or with false frees it.
         */
        MemberChanges: {
            /** Name */
            name?: string | null;
            /**
             * Active
             * @default true
             */
            active: boolean;
            /**
             * Director
             * @default false
             */
            director: boolean;
            /**
             * Mine
             * @default false
             */
            mine: boolean;
        };
        /** MemberRecord */
        MemberRecord: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Cards */
            cards: components["schemas"]["PastCard"][];
            /** Rivals */
            rivals: components["schemas"]["ClubRivalry"][];
            /** Hands */
            hands: components["schemas"]["HandView"][];
        };
        /**
         * MemberView
         * @description `label` tells apart two of one name. Only the club itself is told of `account`.
         */
        MemberView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Label */
            label: string;
            /** Active */
            active: boolean;
            /** Account */
            account: string | null;
            /** Director */
            director: boolean;
        };
        /**
         * MoveFigures
         * @description The grade of one of the caller's moves. `seq` is the number of that move's event.
         */
        MoveFigures: {
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play";
            /** Chosen */
            chosen: string[];
            /** Best */
            best: string[];
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Seq */
            seq: number;
            /** Deal */
            deal: number;
        };
        /**
         * MoveRequest
         * @description The prompt's id, and the one field that answers its type.
         */
        MoveRequest: {
            /** Prompt */
            prompt: number;
            /** Entropy */
            entropy?: string | null;
            /** Cards */
            cards?: string[] | null;
            /** Card */
            card?: string | null;
            /** Points */
            points?: number | null;
        };
        /** Named */
        Named: {
            /**
             * Name
             * @example Ann
             */
            name: string;
        };
        /** NamedSeasonRow */
        NamedSeasonRow: {
            /** Member */
            member: string;
            /** Rank */
            rank: number;
            /** Points */
            points: number;
            /** Nights */
            nights: number;
            /** Game Points */
            game_points: number;
            /** Wins */
            wins: number;
            /** Spread */
            spread: number;
            /** Name */
            name: string;
        };
        /** Names */
        Names: {
            /** Names */
            names: string[];
        };
        /** NewAccount */
        NewAccount: {
            /**
             * Name
             * @example Ann
             */
            name: string;
            /** Password */
            password: string;
            /**
             * Join Code
             * @description For a site that is closed to strangers.
             * @default
             */
            join_code: string;
        };
        /** NewAddress */
        NewAddress: {
            /** Password */
            password: string;
            /**
             * Address
             * @example ann@example.org
             */
            address: string;
        };
        /**
         * NewCompetition
         * @description An entrant is a member's id, or a pair's two. By default a night is in the latest season.
         */
        NewCompetition: {
            /**
             * Name
             * @example Tuesday night
             */
            name: string;
            /**
             * Format
             * @default night
             * @enum {string}
             */
            format: "night" | "league" | "knockout" | "tournament";
            /**
             * Games
             * @description In a night. A tournament's default is 12.
             * @default 9
             */
            games: number;
            /**
             * Meetings
             * @description Of each two entrants in a league.
             * @default 1
             */
            meetings: number;
            /**
             * Best Of
             * @description A tournament's default is 3.
             * @default 1
             * @enum {integer}
             */
            best_of: 1 | 3 | 5 | 7;
            /**
             * Qualifiers
             * @description By default, the top quarter.
             */
            qualifiers?: number | null;
            /**
             * Seeding
             * @default listed
             * @enum {string}
             */
            seeding: "listed" | "random";
            /**
             * Target
             * @default 121
             * @enum {integer}
             */
            target: 121 | 61;
            /**
             * Bye
             * @default win
             * @enum {string}
             */
            bye: "win" | "half" | "nothing";
            /**
             * Missed
             * @default nothing
             * @enum {string}
             */
            missed: "half" | "nothing";
            /**
             * First Deal
             * @default cut
             * @enum {string}
             */
            first_deal: "cut" | "first_named";
            /**
             * Paper
             * @description No draw is made: the cards say who met.
             * @default false
             */
            paper: boolean;
            /**
             * Online
             * @default false
             */
            online: boolean;
            /**
             * Turn Seconds
             * @default 120
             */
            turn_seconds: number;
            /**
             * Wait Seconds
             * @description For a player to come to an online game.
             * @default 600
             */
            wait_seconds: number;
            /** Starts */
            starts?: string | null;
            /**
             * Zone
             * @default UTC
             * @example Europe/London
             */
            zone: string;
            /**
             * Days Apart
             * @description A league's rounds.
             * @default 7
             */
            days_apart: number;
            /**
             * Place
             * @default
             */
            place: string;
            /**
             * Entrants
             * @default []
             */
            entrants: (string | string[])[];
            /** Season */
            season?: string | null;
        };
        /** NewGuest */
        NewGuest: {
            /** Name */
            name?: string | null;
        };
        /** NewHand */
        NewHand: {
            /** Member */
            member: string;
            /**
             * Points
             * @enum {integer}
             */
            points: 28 | 29;
            /** Day */
            day?: string | null;
        };
        /** NewMatch */
        NewMatch: {
            /**
             * Opponent
             * @default human
             * @enum {string}
             */
            opponent: "human" | "cpu" | "local";
            /**
             * Cpu
             * @default medium
             * @enum {string}
             */
            cpu: "easy" | "medium" | "hard" | "master" | "rival";
            /**
             * Turn Seconds
             * @description Defaults to null against the CPU and on one device.
             * @default 300
             */
            turn_seconds: number | null;
            /**
             * Log
             * @default basic
             * @enum {string}
             */
            log: "basic" | "detailed";
            /**
             * Private
             * @default false
             */
            private: boolean;
            /**
             * Rated
             * @default false
             */
            rated: boolean;
            /**
             * Best Of
             * @default 1
             * @enum {integer}
             */
            best_of: 1 | 3 | 5 | 7;
            /**
             * Target
             * @description Defaults to 61 in five-card.
             * @default 121
             * @enum {integer}
             */
            target: 121 | 61;
            /**
             * Counting
             * @default auto
             * @enum {string}
             */
            counting: "auto" | "manual" | "muggins" | "tournament";
            /**
             * Crib Flush
             * @default 5
             * @enum {integer}
             */
            crib_flush: 5 | 4;
            /**
             * Next Dealer
             * @default loser
             * @enum {string}
             */
            next_dealer: "loser" | "alternate";
            /**
             * Skunks Count Double
             * @default false
             */
            skunks_count_double: boolean;
            /**
             * Variant
             * @default standard
             * @enum {string}
             */
            variant: "standard" | "three_hand" | "partners" | "five_card" | "lowball";
            /**
             * Names
             * @description On one device, by seat. The CPU plays for a null.
             */
            names?: (string | null)[] | null;
            /**
             * Start
             * @description Against the CPU, my score and then theirs. It is left out of statistics.
             */
            start?: number[] | null;
            /**
             * First Deal
             * @description It can be chosen only with `start`.
             * @default cut
             * @enum {string}
             */
            first_deal: "cut" | "mine" | "theirs";
            /**
             * Challenge
             * @description Only these accounts may join.
             */
            challenge?: string[] | null;
        };
        /** NewMembers */
        NewMembers: {
            /** Members */
            members: components["schemas"]["MemberView"][];
        };
        /** NewName */
        NewName: {
            /**
             * Name
             * @example Ann
             */
            name: string;
        };
        /** NewPassword */
        NewPassword: {
            /** Password */
            password: string;
            /** New Password */
            new_password: string;
        };
        /** NewReport */
        NewReport: {
            /**
             * Name
             * @example Ann
             */
            name: string;
            /** Reason */
            reason: string;
            /**
             * Match
             * @description Its chat goes too.
             */
            match?: string | null;
        };
        /**
         * NewResult
         * @description Both lists are in the order of the pairing's entrants. Null `scores` take a result away.
         */
        NewResult: {
            /**
             * Scores
             * @example [
             *       121,
             *       88
             *     ]
             */
            scores?: number[] | null;
            /**
             * Absent
             * @description For a forfeit.
             * @default [
             *       false,
             *       false
             *     ]
             */
            absent: boolean[];
            /**
             * Game
             * @description Which of a best-of.
             */
            game?: number | null;
            /**
             * Revision
             * @description The pairing's, as the sender saw it.
             */
            revision?: number | null;
            /**
             * Device
             * @description Stands for a sender with no token.
             */
            device?: string | null;
            /**
             * Undo
             * @description Go ahead, even if a place in a bracket is taken back.
             * @default false
             */
            undo: boolean;
        };
        /** NewToken */
        NewToken: {
            /** Token */
            token: string;
        };
        /**
         * NewsItem
         * @description `times` is how many messages, or moves by the clock. `others` are the other players.
         */
        NewsItem: {
            /** Match */
            match: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "rematch" | "chat" | "clock" | "result" | "declined" | "lapsed";
            /** Times */
            times: number;
            /** At */
            at: string;
            settings: components["schemas"]["Settings"];
            /** Others */
            others: components["schemas"]["Opponent"][];
        };
        /**
         * NoticeChanges
         * @description A field that is left out stays as it is. A `quiet` of null is for no quiet hours.
         */
        NoticeChanges: {
            /**
             * Mail
             * @default []
             */
            mail: ("turn" | "hurry" | "challenge" | "result")[];
            /**
             * Push
             * @default []
             */
            push: ("turn" | "hurry" | "challenge" | "result")[];
            quiet?: components["schemas"]["QuietHours"] | null;
        };
        /**
         * NoticeSettings
         * @description `push_key` is null, and `site_has_mail` false, on a site that is not set up for them.
         */
        NoticeSettings: {
            /** Site Has Mail */
            site_has_mail: boolean;
            /** Address */
            address: string | null;
            /** Unconfirmed */
            unconfirmed: string | null;
            /** Mail */
            mail: ("turn" | "hurry" | "challenge" | "result")[];
            /** Push Key */
            push_key: string | null;
            /** Devices */
            devices: string[];
            /** Push */
            push: ("turn" | "hurry" | "challenge" | "result")[];
            quiet: components["schemas"]["QuietHours"] | null;
        };
        /**
         * Noticed
         * @description A habit in which the player plainly differs from Hard.
         */
        Noticed: {
            /** Habit */
            habit: string;
            /** Chances */
            chances: number;
            /** Taken */
            taken: number;
            /** Expected */
            expected: number;
            /** Text */
            text: string;
        };
        /** OpenMatch */
        OpenMatch: {
            /** Id */
            id: string;
            /** Host */
            host: string;
            /** Bot */
            bot: boolean;
            /** Rating */
            rating: number | null;
            /** Provisional */
            provisional: boolean;
            settings: components["schemas"]["Settings"];
            /** Created */
            created: string;
            /** Fast */
            fast: boolean;
            /** Host Connected */
            host_connected: boolean;
            /** Empty */
            empty: number[];
            /** People Only */
            people_only: boolean;
        };
        /**
         * Opponent
         * @description A person, or the CPU at some level.
         */
        Opponent: {
            /** Name */
            name: string;
            /** Cpu */
            cpu: string | null;
            /** Guest */
            guest: boolean;
            /** Bot */
            bot: boolean;
        };
        /**
         * OpponentCards
         * @description How many cards the opponent holds, and for each rank the chance that it is among them.
         */
        OpponentCards: {
            /** Held */
            held: number;
            /** Ranks */
            ranks: {
                [key: string]: number;
            };
            /** Likeliest */
            likeliest: components["schemas"]["LikelyHolding"][];
        };
        /** Opponents */
        Opponents: {
            /** Opponents */
            opponents: components["schemas"]["HeadToHead"][];
        };
        /** OwnChallenge */
        OwnChallenge: {
            /** Match */
            match: string;
            /** Awaited */
            awaited: boolean;
            /** Declined */
            declined: boolean;
        };
        /** OwnClub */
        OwnClub: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Role
             * @enum {string}
             */
            role: "director" | "member" | "reader";
            record: components["schemas"]["MemberRecord"] | null;
        };
        /** OwnData */
        OwnData: {
            player: components["schemas"]["Profile"];
            rival: components["schemas"]["RivalData"] | null;
            drills: components["schemas"]["DrillData"];
            friends: components["schemas"]["Circle"];
            preferences: components["schemas"]["PreferencesView"];
            notices: components["schemas"]["NoticeSettings"];
            activity: components["schemas"]["Activity"];
            bests: components["schemas"]["PersonalBests"];
            /** Clubs */
            clubs: components["schemas"]["OwnClub"][];
            /** Matches */
            matches: components["schemas"]["OwnMatch"][];
        };
        /** OwnDrill */
        OwnDrill: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play" | "count";
            position: components["schemas"]["ReviewPosition"];
            /** Target */
            target: number;
            /** Crib Flush */
            crib_flush: number;
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Id */
            id: string;
            /** Round */
            round: number;
            /** Due */
            due: string | null;
            /** Habit */
            habit: ("leads_five" | "misses_pegs" | "makes_five_or_21" | "pegs_blind_to_finish" | "takes_bait" | "invites_runs" | "leads_high" | "holds_for_points" | "feeds_their_crib" | "starves_own_crib" | "keeps_too_little" | "miscounts") | null;
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Misses */
            misses: number;
            /** Last Answer */
            last_answer: string[] | number | null;
        };
        /**
         * OwnMatch
         * @description All that a player may see of one of their matches.
         */
        OwnMatch: {
            view: components["schemas"]["MatchView"];
            /** Events */
            events: components["schemas"]["MatchEvent"][];
            /** Records */
            records: components["schemas"]["RecordDocument"][];
        };
        /** OwnReport */
        OwnReport: {
            /** About */
            about: string;
            /** Match */
            match: string | null;
            /** Reason */
            reason: string;
            /** Made */
            made: string;
        };
        /**
         * PairingView
         * @description `scores` are those of its last game, once it is settled. `proposed` waits to be confirmed.
         */
        PairingView: {
            /** Id */
            id: string;
            /** Table */
            table: number | null;
            /** Entrants */
            entrants: [
                string,
                string | null
            ];
            /** Scores */
            scores: [
                number,
                number
            ] | null;
            /** Winner */
            winner: string | null;
            /** Games */
            games: components["schemas"]["ResultView"][];
            /** Proposed */
            proposed: [
                number,
                number
            ] | null;
            /** Revision */
            revision: number;
            /** Online */
            online: boolean;
            /** Match */
            match: string | null;
        };
        /** ParHoles */
        ParHoles: {
            /** Dealer */
            dealer: number[];
            /** Pone */
            pone: number[];
        };
        /** Password */
        Password: {
            /** Password */
            password: string;
        };
        /** PastCard */
        PastCard: {
            /** Competition */
            competition: string;
            /** Entrant */
            entrant: string;
            /** Name */
            name: string;
            /** Held */
            held: string;
            /**
             * Status
             * @enum {string}
             */
            status: "open" | "playing" | "finished";
            /** Rank */
            rank: number;
            /** Entrants */
            entrants: number;
            /** Game Points */
            game_points: number;
            /** Wins */
            wins: number;
            /** Spread */
            spread: number;
        };
        /** PastHoliday */
        PastHoliday: {
            /** Began */
            began: string;
            /** Ends */
            ends: string;
        };
        /** PastRating */
        PastRating: {
            /** Match */
            match: string;
            /** Before */
            before: number;
            /** After */
            after: number;
        };
        /**
         * PeggingAnalysis
         * @description Each legal card, best first.
         */
        PeggingAnalysis: {
            /** Dealer */
            dealer: boolean;
            /** Scores */
            scores: number[];
            /** Target */
            target: number;
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Cards */
            cards: string[];
            /** Plays */
            plays: components["schemas"]["PlayedCard"][];
            /** Pile */
            pile: string[];
            /** Count */
            count: number;
            /** Starter */
            starter: string | null;
            /** Discards */
            discards: string[];
            /** Understood */
            understood: string;
            /** Notes */
            notes: string[];
            /** Options */
            options: components["schemas"]["AnalysedPlay"][];
            opponent: components["schemas"]["OpponentCards"];
        };
        /**
         * Pending
         * @description News that has not been seen, or a notice that is due at that time.
         */
        Pending: {
            /** Match */
            match: string;
            /** Kind */
            kind: string;
            /** At */
            at: string;
        };
        /**
         * PersonalBests
         * @description `pending` games are in the results, but not yet in the hands or in `luck`.
         */
        PersonalBests: {
            /** Played */
            played: number;
            /** Won */
            won: number;
            /** Pending */
            pending: number;
            /** Most Games */
            most_games: number;
            /** Streak */
            streak: number;
            /** Longest Streak */
            longest_streak: number;
            /** Skunks Won */
            skunks_won: number;
            /** Skunks Lost */
            skunks_lost: number;
            best_hand: components["schemas"]["BestHand"] | null;
            best_crib: components["schemas"]["BestHand"] | null;
            /** Beaten By */
            beaten_by: components["schemas"]["Victor"][];
            /** Luck */
            luck: components["schemas"]["CardLuck"][];
        };
        /** Plan */
        Plan: {
            /**
             * Name
             * @example Tuesday night
             */
            name: string;
            /**
             * Format
             * @default night
             * @enum {string}
             */
            format: "night" | "league" | "knockout" | "tournament";
            /**
             * Games
             * @description In a night. A tournament's default is 12.
             * @default 9
             */
            games: number;
            /**
             * Meetings
             * @description Of each two entrants in a league.
             * @default 1
             */
            meetings: number;
            /**
             * Best Of
             * @description A tournament's default is 3.
             * @default 1
             * @enum {integer}
             */
            best_of: 1 | 3 | 5 | 7;
            /**
             * Qualifiers
             * @description By default, the top quarter.
             */
            qualifiers?: number | null;
            /**
             * Seeding
             * @default listed
             * @enum {string}
             */
            seeding: "listed" | "random";
            /**
             * Target
             * @default 121
             * @enum {integer}
             */
            target: 121 | 61;
            /**
             * Bye
             * @default win
             * @enum {string}
             */
            bye: "win" | "half" | "nothing";
            /**
             * Missed
             * @default nothing
             * @enum {string}
             */
            missed: "half" | "nothing";
            /**
             * First Deal
             * @default cut
             * @enum {string}
             */
            first_deal: "cut" | "first_named";
            /**
             * Paper
             * @description No draw is made: the cards say who met.
             * @default false
             */
            paper: boolean;
            /**
             * Online
             * @default false
             */
            online: boolean;
            /**
             * Turn Seconds
             * @default 120
             */
            turn_seconds: number;
            /**
             * Wait Seconds
             * @description For a player to come to an online game.
             * @default 600
             */
            wait_seconds: number;
            /** Starts */
            starts?: string | null;
            /**
             * Zone
             * @default UTC
             * @example Europe/London
             */
            zone: string;
            /**
             * Days Apart
             * @description A league's rounds.
             * @default 7
             */
            days_apart: number;
            /**
             * Place
             * @default
             */
            place: string;
        };
        /** PlayOnFrom */
        PlayOnFrom: {
            /**
             * Step
             * @description A decision's, as the review gives it.
             */
            step: number;
            /**
             * Cpu
             * @default medium
             * @enum {string}
             */
            cpu: "easy" | "medium" | "hard" | "master" | "rival";
        };
        /** PlayedCard */
        PlayedCard: {
            /** Card */
            card: string;
            /** Mine */
            mine: boolean;
        };
        /**
         * PlayerProfile
         * @description `won` and `lost` are the caller's games against them. Only a friend is told of `online`.
         */
        PlayerProfile: {
            /** Name */
            name: string;
            /** Bot */
            bot: boolean;
            /** Online */
            online: boolean;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
            /** Joined */
            joined: string;
            rating: components["schemas"]["RatingView"] | null;
            /** Standing */
            standing: ("friend" | "asked" | "asking" | "blocked") | null;
        };
        /**
         * PointsAverages
         * @description Average points a deal in one role, or None if there have been no such deals.
         */
        PointsAverages: {
            /** Deals */
            deals: number;
            /** Pegging */
            pegging: number | null;
            /** Hand */
            hand: number | null;
            /** Crib */
            crib: number | null;
        };
        /** PointsDecision */
        PointsDecision: {
            /**
             * Measure
             * @constant
             */
            measure: "points";
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play" | "count" | "muggins";
            /** Chosen */
            chosen: string[] | number;
            /** Best */
            best: string[] | number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Reason */
            reason: string;
            /** Options */
            options: components["schemas"]["PointsOption"][];
            /** Step */
            step: number;
            /** Deal */
            deal: number;
            /** Seat */
            seat: number;
            /** Timed Out */
            timed_out: boolean;
        };
        /**
         * PointsFigures
         * @description The same, in one of the other games.
         */
        PointsFigures: {
            /**
             * Measure
             * @constant
             */
            measure: "points";
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play" | "count" | "muggins";
            /** Chosen */
            chosen: string[] | number;
            /** Best */
            best: string[] | number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Reason */
            reason: string;
            /** Options */
            options: components["schemas"]["PointsOption"][];
            /** Seq */
            seq: number;
            /** Deal */
            deal: number;
        };
        /**
         * PointsOption
         * @description `loss` is in points. When the game may end in this deal, `grade` goes by who would win.
         */
        PointsOption: {
            /** Points */
            points: number;
            /** Win */
            win: number | null;
            /** Cards */
            cards: string[];
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
        };
        /** PointsReview */
        PointsReview: {
            /**
             * Measure
             * @constant
             */
            measure: "points";
            /** Note */
            note: string;
            /**
             * Variant
             * @enum {string}
             */
            variant: "standard" | "three_hand" | "partners" | "five_card" | "lowball";
            /** Winner */
            winner: number | null;
            /** Scores */
            scores: number[];
            /**
             * Ending
             * @enum {string}
             */
            ending: "played" | "resigned" | "forfeited" | "deserted";
            /** Seats */
            seats: components["schemas"]["PointsSeat"][];
            /** Decisions */
            decisions: components["schemas"]["PointsDecision"][];
        };
        /**
         * PointsSeat
         * @description `costliest` are places in `decisions`. The tallies' losses are in points.
         */
        PointsSeat: {
            /** Costliest */
            costliest: number[];
            discard: components["schemas"]["LossTally"];
            play: components["schemas"]["LossTally"];
            count: components["schemas"]["LossTally"];
        };
        /**
         * PointsTally
         * @description How many deals were played to the end in one role, and the points that they brought.
         */
        PointsTally: {
            /** Deals */
            deals: number;
            /** Pegging */
            pegging: number;
            /** Hand */
            hand: number;
            /** Crib */
            crib: number;
        };
        /**
         * PointsVerdict
         * @description The grade of a decision. For a count or a call, `chosen` and `best` are points.
         */
        PointsVerdict: {
            /**
             * Measure
             * @constant
             */
            measure: "points";
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play" | "count" | "muggins";
            /** Chosen */
            chosen: string[] | number;
            /** Best */
            best: string[] | number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Reason */
            reason: string;
            /** Options */
            options: components["schemas"]["PointsOption"][];
        };
        /** PreferencesView */
        PreferencesView: {
            /** Auto Play */
            auto_play: boolean;
            /** Friends Only */
            friends_only: boolean;
            /** Hide Online */
            hide_online: boolean;
            /** Holiday Until */
            holiday_until: string | null;
            /** Holiday Days Left */
            holiday_days_left: number;
        };
        /** Preview */
        Preview: {
            /** Lines */
            lines: components["schemas"]["PreviewLine"][];
        };
        /**
         * PreviewLine
         * @description `known` is whether the roster has someone of that name already.
         */
        PreviewLine: {
            /** Line */
            line: number;
            /** Text */
            text: string;
            /** Is Name */
            is_name: boolean;
            /** Known */
            known: boolean;
        };
        /** Profile */
        Profile: {
            /** Name */
            name: string;
            /** Guest */
            guest: boolean;
            /** Bot */
            bot: boolean;
            rating: components["schemas"]["RatingView"] | null;
        };
        /**
         * Progress
         * @description `pending` games have no review yet. `games` are the others, oldest first.
         */
        Progress: {
            /** Played */
            played: number;
            /** Pending */
            pending: number;
            /** Won */
            won: number;
            /** Skunks Won */
            skunks_won: number;
            /** Skunks Lost */
            skunks_lost: number;
            /** Luck */
            luck: number;
            /** Ordinary Luck */
            ordinary_luck: number;
            dealer: components["schemas"]["PointsAverages"];
            pone: components["schemas"]["PointsAverages"];
            /** Games */
            games: components["schemas"]["ProgressGame"][];
        };
        /** ProgressGame */
        ProgressGame: {
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Finished */
            finished: string;
            /** Won */
            won: boolean | null;
            /** Luck */
            luck: number;
            discard: components["schemas"]["LossTally"];
            play: components["schemas"]["LossTally"];
            count: components["schemas"]["LossTally"];
        };
        /** PushKeys */
        PushKeys: {
            /** P256Dh */
            p256dh: string;
            /** Auth */
            auth: string;
        };
        /** QuietHours */
        QuietHours: {
            /**
             * Start
             * @example 22:00
             */
            start: string;
            /**
             * End
             * @example 22:00
             */
            end: string;
            /**
             * Zone
             * @example Europe/London
             */
            zone: string;
        };
        /** RatingChange */
        RatingChange: {
            /** Before */
            before: number;
            /** After */
            after: number;
        };
        /**
         * RatingChanges
         * @description By seat. They are null until a rated match has been won.
         */
        RatingChanges: {
            /** Changes */
            changes: (components["schemas"]["RatingChange"] | null)[];
        };
        /** RatingView */
        RatingView: {
            /** Rating */
            rating: number;
            /** Provisional */
            provisional: boolean;
            /** Played */
            played: number;
            /** Won */
            won: number;
        };
        /**
         * RecordDocument
         * @description A game's record, field for field as in its file. Lists of players' things are by seat.
         */
        RecordDocument: {
            /**
             * Format
             * @constant
             */
            format: "fifteentwo-record";
            /** Version */
            version: number;
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Finished */
            finished: string;
            settings: components["schemas"]["DocumentSettings"];
            /** Players */
            players: components["schemas"]["DocumentPlayer"][];
            result: components["schemas"]["DocumentResult"];
            /** Commitment */
            commitment: string;
            /** Secret */
            secret: string;
            /** Cuts */
            cuts: string[];
            /** Deals */
            deals: components["schemas"]["DocumentDeal"][];
        };
        /** Rematch */
        Rematch: {
            /**
             * Accept
             * @default true
             */
            accept: boolean;
        };
        /** Renaming */
        Renaming: {
            /**
             * Name
             * @example Ann
             */
            name: string;
            /**
             * New Name
             * @example Ann
             */
            new_name: string;
        };
        /**
         * Replay
         * @description `seat` is the caller's, or null for someone who came by a shared link.
         *
         *     `guests` says, by seat, who is a guest. A `local` game was played on one device.
         */
        Replay: {
            /** Seat */
            seat: number | null;
            /** Guests */
            guests: boolean[];
            /** Bots */
            bots: boolean[];
            /** Sides */
            sides: number[];
            /** Local */
            local: boolean;
            /** Steps */
            steps: components["schemas"]["ReplayStep"][];
        };
        /**
         * ReplayStep
         * @description A deal or a move, and the table after it.
         */
        ReplayStep: {
            /** Events */
            events: components["schemas"]["MatchEvent"][];
            /** Timed Out */
            timed_out: boolean;
            table: components["schemas"]["ReplayTable"];
        };
        /** ReplayTable */
        ReplayTable: {
            /** Deal */
            deal: number;
            /** Dealer */
            dealer: number | null;
            /** Scores */
            scores: number[];
            /** Back Pegs */
            back_pegs: number[];
            /** Held */
            held: number[];
            /** Crib Size */
            crib_size: number;
            /** Starter */
            starter: string | null;
            /** Plays */
            plays: components["schemas"]["CardOnTable"][];
            /** Pile */
            pile: string[];
            /** Count */
            count: number;
            shown: components["schemas"]["OnShow"] | null;
            /** Claim */
            claim: number | null;
            /**
             * Phase
             * @enum {string}
             */
            phase: "deal" | "discard" | "play" | "count" | "muggins" | "over";
            /** Hands */
            hands: string[][];
            /** Discards */
            discards: string[][];
        };
        /** ReportPage */
        ReportPage: {
            /** Reports */
            reports: components["schemas"]["ReportView"][];
            /** Next */
            next: number | null;
        };
        /**
         * ReportView
         * @description `chat` is all that was said in the match that the report names, if it names one.
         */
        ReportView: {
            /** Id */
            id: string;
            /** By */
            by: string;
            /** About */
            about: string;
            /** Reason */
            reason: string;
            /** Made */
            made: string;
            /** Chat */
            chat: components["schemas"]["ChatLine"][];
        };
        /** Reset */
        Reset: {
            /** Key */
            key: string;
            /** New Password */
            new_password: string;
        };
        /**
         * ResultView
         * @description `by` is the account that entered or confirmed it, if one did.
         */
        ResultView: {
            /** Scores */
            scores: [
                number,
                number
            ];
            /** Absent */
            absent: [
                boolean,
                boolean
            ];
            /**
             * Source
             * @enum {string}
             */
            source: "director" | "players" | "cards" | "online";
            /** By */
            by: string | null;
            /** At */
            at: string;
        };
        /**
         * Review
         * @description A whole game, graded. `scores` and `seats` are by seat; `deals` are the steps that deal.
         */
        Review: {
            /** Winner */
            winner: number | null;
            /** Scores */
            scores: number[];
            /**
             * Ending
             * @enum {string}
             */
            ending: "played" | "resigned" | "forfeited" | "deserted";
            /** Target */
            target: number;
            /** Crib Flush */
            crib_flush: number;
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
            /** Deals */
            deals: number[];
            /** Seats */
            seats: components["schemas"]["ReviewSeat"][];
            /** Decisions */
            decisions: (components["schemas"]["CardDecision"] | components["schemas"]["CountDecision"])[];
        };
        /** ReviewLuck */
        ReviewLuck: {
            /** First Deal */
            first_deal: number;
            /** Deals */
            deals: number;
            /** Starters */
            starters: number;
            /** Unseen Cards */
            unseen_cards: number;
        };
        /**
         * ReviewOption
         * @description Something that a player could have done. Only a costliest decision's have reasons.
         */
        ReviewOption: {
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Cards */
            cards: string[];
            /** Reason */
            reason?: string;
            /** Plain */
            plain?: string;
            /** Findings */
            findings?: string[];
        };
        /**
         * ReviewPosition
         * @description What a player could see when deciding.
         */
        ReviewPosition: {
            /** Dealer */
            dealer: boolean;
            /** Scores */
            scores: number[];
            /** Hand */
            hand: string[];
            /** Discards */
            discards: string[];
            /** Starter */
            starter: string | null;
            /** Plays */
            plays: components["schemas"]["PlayedCard"][];
            /** Pile */
            pile: string[];
            /** Count */
            count: number;
            shown: components["schemas"]["ReviewShown"] | null;
            /** Claim */
            claim: number | null;
        };
        /**
         * ReviewSeat
         * @description One player's game. `costliest` are places in `decisions`; `chances` has one for each step.
         *
         *     Each chance rests on what this seat had seen, except the last, which is with all cards known.
         */
        ReviewSeat: {
            split: components["schemas"]["ReviewSplit"];
            /** Costliest */
            costliest: number[];
            /** Chances */
            chances: number[];
            tally: components["schemas"]["ReviewTally"];
        };
        /** ReviewShown */
        ReviewShown: {
            /** Cards */
            cards: string[];
            /** Crib */
            crib: boolean;
        };
        /**
         * ReviewSkill
         * @description What a player's own mistakes cost, and what the opponent's gave back.
         *
         *     The moves that the clock made for each of them after a time-out are kept apart from those.
         */
        ReviewSkill: {
            /** Own */
            own: number;
            /** Opponent */
            opponent: number;
            /** Own Clock */
            own_clock: number;
            /** Opponent Clock */
            opponent_clock: number;
        };
        /**
         * ReviewSplit
         * @description Changes in winning chance that lead from 0.5 to the `outcome`, under either objective.
         *
         *     `stopped` is the step from the last of the seat's `chances` to the outcome, which is 0 unless
         *     the game ended early. A game that nobody won has an outcome of 0.5.
         */
        ReviewSplit: {
            /** Outcome */
            outcome: number;
            luck: components["schemas"]["ReviewLuck"];
            skill: components["schemas"]["ReviewSkill"];
            /** Stopped */
            stopped: number;
        };
        /**
         * ReviewTally
         * @description One player's totals for a game, which can be added up across games.
         */
        ReviewTally: {
            discard: components["schemas"]["LossTally"];
            play: components["schemas"]["LossTally"];
            count: components["schemas"]["LossTally"];
            dealer: components["schemas"]["PointsTally"];
            pone: components["schemas"]["PointsTally"];
        };
        /** RivalData */
        RivalData: {
            /** Games */
            games: number;
            /** Noticed */
            noticed: components["schemas"]["Noticed"][];
            /** Model */
            model: string;
        };
        /** RivalReport */
        RivalReport: {
            /** Games */
            games: number;
            /** Pending */
            pending: number;
            /** Noticed */
            noticed: components["schemas"]["Noticed"][];
        };
        /** RosterText */
        RosterText: {
            /**
             * Text
             * @example Ann Lee
             *     Bo Ray
             */
            text: string;
        };
        /** RoundView */
        RoundView: {
            /** Name */
            name: string;
            /** Playoff */
            playoff: boolean;
            /** Starts */
            starts: string | null;
            /** Pairings */
            pairings: components["schemas"]["PairingView"][];
        };
        /**
         * Seal
         * @description The commitment of the next game, and whether the caller has cut for it.
         */
        Seal: {
            /** Game */
            game: number;
            /** Commitment */
            commitment: string;
            /** Cut */
            cut: boolean;
        };
        /** SeasonHeading */
        SeasonHeading: {
            /** Id */
            id: string;
            rules: components["schemas"]["SeasonRules"];
        };
        /** SeasonRules */
        SeasonRules: {
            /**
             * Name
             * @example 2026–27
             */
            name: string;
            /**
             * Scoring
             * @default grass_roots
             * @enum {string}
             */
            scoring: "grass_roots" | "totals" | "best_nights";
            /**
             * Best
             * @description How many nights count, for best_nights.
             * @default 10
             */
            best: number;
            /**
             * Ties
             * @description cards goes by all game points, then wins, then spread.
             * @default shared
             * @enum {string}
             */
            ties: "shared" | "cards";
        };
        /** SeasonView */
        SeasonView: {
            /** Id */
            id: string;
            rules: components["schemas"]["SeasonRules"];
            /** Table */
            table: components["schemas"]["NamedSeasonRow"][];
            /** Competitions */
            competitions: components["schemas"]["CompetitionSummary"][];
        };
        /** Seen */
        Seen: {
            /** Seq */
            seq: number;
        };
        /** Session */
        Session: {
            player: components["schemas"]["Caller"] | null;
        };
        /**
         * SlotView
         * @description A side is null until it is known, or for a bye. A bye has no table.
         */
        SlotView: {
            /** Sides */
            sides: [
                string | null,
                string | null
            ];
            /** Table */
            table: number | null;
            /** Pairing */
            pairing: string | null;
            /** Winner */
            winner: string | null;
        };
        /**
         * StandingView
         * @description `tie_break` is what puts it above the next, which has as many game points.
         *
         *     `out_in` names the round of the bracket in which it lost.
         */
        StandingView: {
            /** Entrant */
            entrant: string;
            /** Rank */
            rank: number;
            /** Played */
            played: number;
            /** Game Points */
            game_points: number;
            /** Wins */
            wins: number;
            /** Spread */
            spread: number;
            /** Plus */
            plus: number;
            /** Minus */
            minus: number;
            /** Skunks */
            skunks: number;
            /** Byes */
            byes: number;
            /** Tie Break */
            tie_break: ("wins" | "spread" | "plus" | "head_to_head" | "level") | null;
            /** Out In */
            out_in: string | null;
        };
        /**
         * StarterOutcome
         * @description How many of the 46 starters give the kept hand these points.
         */
        StarterOutcome: {
            /** Points */
            points: number;
            /** Starters */
            starters: number;
        };
        /**
         * Subscription
         * @description As a browser's `PushSubscription.toJSON()` gives it.
         */
        Subscription: {
            /** Endpoint */
            endpoint: string;
            keys: components["schemas"]["PushKeys"];
        };
        /**
         * Switches
         * @description One that is left out stays as it is.
         */
        Switches: {
            /**
             * Auto Play
             * @default false
             */
            auto_play: boolean;
            /**
             * Friends Only
             * @default false
             */
            friends_only: boolean;
            /**
             * Hide Online
             * @default false
             */
            hide_online: boolean;
        };
        /**
         * UnfinishedMatch
         * @description `challenged` names those whose answer it waits for. A `called` one is a competition's game,
         *     for which the players have yet to come.
         */
        UnfinishedMatch: {
            /** Id */
            id: string;
            settings: components["schemas"]["Settings"];
            /** Players */
            players: (components["schemas"]["Opponent"] | null)[];
            /** Sides */
            sides: number[];
            /** Game */
            game: number;
            /** Scores */
            scores: number[];
            /** Status */
            status: string;
            /** Seat */
            seat: number;
            opponent: components["schemas"]["Opponent"] | null;
            /** My Turn */
            my_turn: boolean;
            /** Deadline */
            deadline: string | null;
            /** Challenged */
            challenged: string[];
            /** Called */
            called: boolean;
        };
        /** UnfinishedMatches */
        UnfinishedMatches: {
            /** Matches */
            matches: components["schemas"]["UnfinishedMatch"][];
        };
        /** Unsent */
        Unsent: {
            /** To */
            to: string;
            /** Purpose */
            purpose: string;
            /** Body */
            body: string;
        };
        /**
         * Verdict
         * @description The grade of a discard or a play.
         */
        Verdict: {
            /** Win */
            win: number;
            /** Loss */
            loss: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "equal" | "inaccuracy" | "mistake" | "blunder";
            /** Skunk */
            skunk: number;
            /** Skunked */
            skunked: number;
            /** Reason */
            reason: string;
            /** Plain */
            plain: string;
            /** Findings */
            findings: string[];
            /**
             * Kind
             * @enum {string}
             */
            kind: "discard" | "play";
            /** Chosen */
            chosen: string[];
            /** Best */
            best: string[];
            /**
             * Objective
             * @enum {string}
             */
            objective: "win" | "skunks";
        };
        /** Verification */
        Verification: {
            /** Verified */
            verified: boolean;
            /** Fault */
            fault: string | null;
        };
        /**
         * Victor
         * @description `won` and `lost` are the caller's games against them.
         */
        Victor: {
            /** Name */
            name: string;
            /** Cpu */
            cpu: string | null;
            /** Guest */
            guest: boolean;
            /** Bot */
            bot: boolean;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
        };
        /** Where */
        Where: {
            /** Online */
            online: boolean;
        };
        /**
         * WholeCard
         * @description A line is null for a game that was not played.
         *
         *     With `seen`, the card as it was read, only the lines that differ from that are changed.
         */
        WholeCard: {
            /** Lines */
            lines: (components["schemas"]["WrittenLine"] | null)[];
            /** Seen */
            seen?: (components["schemas"]["WrittenLine"] | null)[] | null;
            /**
             * Undo
             * @description Go ahead, even if a place in a bracket is taken back.
             * @default false
             */
            undo: boolean;
        };
        /**
         * WinTable
         * @description The dealer's chance before a deal, by the dealer's score and then the pone's.
         */
        WinTable: {
            /** Dealer */
            dealer: number[][];
        };
        /**
         * WrittenLine
         * @description No opponent is a bye. Game points, if they are given, are checked against the spread.
         */
        WrittenLine: {
            /** Opponent */
            opponent: string | null;
            /**
             * Spread
             * @default 0
             */
            spread: number;
            /** Game Points */
            game_points?: number | null;
        };
        /** SharedGame */
        fifteentwo__site__own_data__SharedGame: {
            /** Match */
            match: string;
            /** Game */
            game: number;
            /** Key */
            key: string;
        };
        /** SharedGame */
        fifteentwo__web__api__games__SharedGame: {
            /** Url */
            url: string;
            /** Key */
            key: string;
            /** This Computer Only */
            this_computer_only: boolean;
        };
        /**
         * Problem
         * @description `code` is a stable word for the cause, and `detail` a sentence for the player.
         */
        Problem: {
            /** Type */
            type: string;
            /** Title */
            title: string;
            /** Status */
            status: number;
            /** Code */
            code: string;
            /** Detail */
            detail: string;
        };
        /**
         * StreamMessage
         * @description What a match's stream sends: any new events, and the view after them.
         */
        StreamMessage: {
            /** Events */
            events: components["schemas"]["MatchEvent"][];
            view: components["schemas"]["MatchView"];
        };
        /**
         * BriefMessage
         * @description What a brief stream sends in its place for a move within a game.
         */
        BriefMessage: {
            /** Events */
            events: components["schemas"]["MatchEvent"][];
            turn: components["schemas"]["TurnView"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type CalledEvent = components['schemas']['CalledEvent'];
export type CardCountedEvent = components['schemas']['CardCountedEvent'];
export type ChatEvent = components['schemas']['ChatEvent'];
export type ClaimedEvent = components['schemas']['ClaimedEvent'];
export type CountPrompt = components['schemas']['CountPrompt'];
export type CountedEvent = components['schemas']['CountedEvent'];
export type CutEvent = components['schemas']['CutEvent'];
export type CutForDealEvent = components['schemas']['CutForDealEvent'];
export type CutPrompt = components['schemas']['CutPrompt'];
export type DealtEvent = components['schemas']['DealtEvent'];
export type DiscardPrompt = components['schemas']['DiscardPrompt'];
export type DiscardedEvent = components['schemas']['DiscardedEvent'];
export type GameEndedEvent = components['schemas']['GameEndedEvent'];
export type GameStartedEvent = components['schemas']['GameStartedEvent'];
export type GoEvent = components['schemas']['GoEvent'];
export type JoinedEvent = components['schemas']['JoinedEvent'];
export type LeftEvent = components['schemas']['LeftEvent'];
export type MatchEndedEvent = components['schemas']['MatchEndedEvent'];
export type MatchEvent = components['schemas']['MatchEvent'];
export type MugginsPrompt = components['schemas']['MugginsPrompt'];
export type PeggedEvent = components['schemas']['PeggedEvent'];
export type PlayPrompt = components['schemas']['PlayPrompt'];
export type PlayedEvent = components['schemas']['PlayedEvent'];
export type Prompt = components['schemas']['Prompt'];
export type RematchAgreedEvent = components['schemas']['RematchAgreedEvent'];
export type RematchDeclinedEvent = components['schemas']['RematchDeclinedEvent'];
export type RematchOfferedEvent = components['schemas']['RematchOfferedEvent'];
export type ResetEvent = components['schemas']['ResetEvent'];
export type ScoreItem = components['schemas']['ScoreItem'];
export type ShowTurn = components['schemas']['ShowTurn'];
export type ShownEvent = components['schemas']['ShownEvent'];
export type StarterEvent = components['schemas']['StarterEvent'];
export type StoodUpEvent = components['schemas']['StoodUpEvent'];
export type TimedOutEvent = components['schemas']['TimedOutEvent'];
export type TurnView = components['schemas']['TurnView'];
export type CardOnTable = components['schemas']['CardOnTable'];
export type ChallengedView = components['schemas']['ChallengedView'];
export type MatchView = components['schemas']['MatchView'];
export type OnShow = components['schemas']['OnShow'];
export type RematchView = components['schemas']['RematchView'];
export type SeatView = components['schemas']['SeatView'];
export type Settings = components['schemas']['Settings'];
export type Account = components['schemas']['Account'];
export type Activity = components['schemas']['Activity'];
export type AgainstChance = components['schemas']['AgainstChance'];
export type AnalysedDiscard = components['schemas']['AnalysedDiscard'];
export type AnalysedPlay = components['schemas']['AnalysedPlay'];
export type Ban = components['schemas']['Ban'];
export type BestHand = components['schemas']['BestHand'];
export type BracketRound = components['schemas']['BracketRound'];
export type Caller = components['schemas']['Caller'];
export type CardDecision = components['schemas']['CardDecision'];
export type CardLuck = components['schemas']['CardLuck'];
export type CardsRead = components['schemas']['CardsRead'];
export type Challenge = components['schemas']['Challenge'];
export type Challenges = components['schemas']['Challenges'];
export type Chat = components['schemas']['Chat'];
export type ChatLine = components['schemas']['ChatLine'];
export type ChoiceProblem = components['schemas']['ChoiceProblem'];
export type Circle = components['schemas']['Circle'];
export type ClubChanges = components['schemas']['ClubChanges'];
export type ClubList = components['schemas']['ClubList'];
export type ClubLobbyView = components['schemas']['ClubLobbyView'];
export type ClubRivalry = components['schemas']['ClubRivalry'];
export type ClubView = components['schemas']['ClubView'];
export type Coming = components['schemas']['Coming'];
export type CompetitionChanges = components['schemas']['CompetitionChanges'];
export type CompetitionSummary = components['schemas']['CompetitionSummary'];
export type CompetitionView = components['schemas']['CompetitionView'];
export type CorrectionView = components['schemas']['CorrectionView'];
export type CountDecision = components['schemas']['CountDecision'];
export type CountProblem = components['schemas']['CountProblem'];
export type Credentials = components['schemas']['Credentials'];
export type DailyHand = components['schemas']['DailyHand'];
export type Deletion = components['schemas']['Deletion'];
export type DisagreementView = components['schemas']['DisagreementView'];
export type DiscardAnalysis = components['schemas']['DiscardAnalysis'];
export type DiscardProblem = components['schemas']['DiscardProblem'];
export type DocumentDeal = components['schemas']['DocumentDeal'];
export type DocumentDeparture = components['schemas']['DocumentDeparture'];
export type DocumentPlayer = components['schemas']['DocumentPlayer'];
export type DocumentResult = components['schemas']['DocumentResult'];
export type DocumentSettings = components['schemas']['DocumentSettings'];
export type Drill = components['schemas']['Drill'];
export type DrillAnswer = components['schemas']['DrillAnswer'];
export type DrillData = components['schemas']['DrillData'];
export type DrillList = components['schemas']['DrillList'];
export type DrillResult = components['schemas']['DrillResult'];
export type EarlyCut = components['schemas']['EarlyCut'];
export type Endpoint = components['schemas']['Endpoint'];
export type EntrantView = components['schemas']['EntrantView'];
export type Events = components['schemas']['Events'];
export type Figures = components['schemas']['Figures'];
export type Friend = components['schemas']['Friend'];
export type GameHabit = components['schemas']['GameHabit'];
export type Habit = components['schemas']['Habit'];
export type Habits = components['schemas']['Habits'];
export type HandCount = components['schemas']['HandCount'];
export type HandCountItem = components['schemas']['HandCountItem'];
export type HandView = components['schemas']['HandView'];
export type HeadToHead = components['schemas']['HeadToHead'];
export type HistoryGame = components['schemas']['HistoryGame'];
export type HistoryPage = components['schemas']['HistoryPage'];
export type HistoryTable = components['schemas']['HistoryTable'];
export type HolidayLength = components['schemas']['HolidayLength'];
export type InboxView = components['schemas']['InboxView'];
export type Invitation = components['schemas']['Invitation'];
export type Leader = components['schemas']['Leader'];
export type LeaderboardPage = components['schemas']['LeaderboardPage'];
export type Leaving = components['schemas']['Leaving'];
export type LikelyHolding = components['schemas']['LikelyHolding'];
export type LineView = components['schemas']['LineView'];
export type LinkForOthers = components['schemas']['LinkForOthers'];
export type LinkKey = components['schemas']['LinkKey'];
export type ListedClub = components['schemas']['ListedClub'];
export type ListedMatch = components['schemas']['ListedMatch'];
export type LivePage = components['schemas']['LivePage'];
export type LobbyPage = components['schemas']['LobbyPage'];
export type LossTally = components['schemas']['LossTally'];
export type MatchHint = components['schemas']['MatchHint'];
export type MatchPointsHint = components['schemas']['MatchPointsHint'];
export type MemberChanges = components['schemas']['MemberChanges'];
export type MemberRecord = components['schemas']['MemberRecord'];
export type MemberView = components['schemas']['MemberView'];
export type MoveFigures = components['schemas']['MoveFigures'];
export type MoveRequest = components['schemas']['MoveRequest'];
export type Named = components['schemas']['Named'];
export type NamedSeasonRow = components['schemas']['NamedSeasonRow'];
export type Names = components['schemas']['Names'];
export type NewAccount = components['schemas']['NewAccount'];
export type NewAddress = components['schemas']['NewAddress'];
export type NewCompetition = components['schemas']['NewCompetition'];
export type NewGuest = components['schemas']['NewGuest'];
export type NewHand = components['schemas']['NewHand'];
export type NewMatch = components['schemas']['NewMatch'];
export type NewMembers = components['schemas']['NewMembers'];
export type NewName = components['schemas']['NewName'];
export type NewPassword = components['schemas']['NewPassword'];
export type NewReport = components['schemas']['NewReport'];
export type NewResult = components['schemas']['NewResult'];
export type NewToken = components['schemas']['NewToken'];
export type NewsItem = components['schemas']['NewsItem'];
export type NoticeChanges = components['schemas']['NoticeChanges'];
export type NoticeSettings = components['schemas']['NoticeSettings'];
export type Noticed = components['schemas']['Noticed'];
export type OpenMatch = components['schemas']['OpenMatch'];
export type Opponent = components['schemas']['Opponent'];
export type OpponentCards = components['schemas']['OpponentCards'];
export type Opponents = components['schemas']['Opponents'];
export type OwnChallenge = components['schemas']['OwnChallenge'];
export type OwnClub = components['schemas']['OwnClub'];
export type OwnData = components['schemas']['OwnData'];
export type OwnDrill = components['schemas']['OwnDrill'];
export type OwnMatch = components['schemas']['OwnMatch'];
export type OwnReport = components['schemas']['OwnReport'];
export type PairingView = components['schemas']['PairingView'];
export type ParHoles = components['schemas']['ParHoles'];
export type Password = components['schemas']['Password'];
export type PastCard = components['schemas']['PastCard'];
export type PastHoliday = components['schemas']['PastHoliday'];
export type PastRating = components['schemas']['PastRating'];
export type PeggingAnalysis = components['schemas']['PeggingAnalysis'];
export type Pending = components['schemas']['Pending'];
export type PersonalBests = components['schemas']['PersonalBests'];
export type Plan = components['schemas']['Plan'];
export type PlayOnFrom = components['schemas']['PlayOnFrom'];
export type PlayedCard = components['schemas']['PlayedCard'];
export type PlayerProfile = components['schemas']['PlayerProfile'];
export type PointsAverages = components['schemas']['PointsAverages'];
export type PointsDecision = components['schemas']['PointsDecision'];
export type PointsFigures = components['schemas']['PointsFigures'];
export type PointsOption = components['schemas']['PointsOption'];
export type PointsReview = components['schemas']['PointsReview'];
export type PointsSeat = components['schemas']['PointsSeat'];
export type PointsTally = components['schemas']['PointsTally'];
export type PointsVerdict = components['schemas']['PointsVerdict'];
export type PreferencesView = components['schemas']['PreferencesView'];
export type Preview = components['schemas']['Preview'];
export type PreviewLine = components['schemas']['PreviewLine'];
export type Profile = components['schemas']['Profile'];
export type Progress = components['schemas']['Progress'];
export type ProgressGame = components['schemas']['ProgressGame'];
export type PushKeys = components['schemas']['PushKeys'];
export type QuietHours = components['schemas']['QuietHours'];
export type RatingChange = components['schemas']['RatingChange'];
export type RatingChanges = components['schemas']['RatingChanges'];
export type RatingView = components['schemas']['RatingView'];
export type RecordDocument = components['schemas']['RecordDocument'];
export type Rematch = components['schemas']['Rematch'];
export type Renaming = components['schemas']['Renaming'];
export type Replay = components['schemas']['Replay'];
export type ReplayStep = components['schemas']['ReplayStep'];
export type ReplayTable = components['schemas']['ReplayTable'];
export type ReportPage = components['schemas']['ReportPage'];
export type ReportView = components['schemas']['ReportView'];
export type Reset = components['schemas']['Reset'];
export type ResultView = components['schemas']['ResultView'];
export type Review = components['schemas']['Review'];
export type ReviewLuck = components['schemas']['ReviewLuck'];
export type ReviewOption = components['schemas']['ReviewOption'];
export type ReviewPosition = components['schemas']['ReviewPosition'];
export type ReviewSeat = components['schemas']['ReviewSeat'];
export type ReviewShown = components['schemas']['ReviewShown'];
export type ReviewSkill = components['schemas']['ReviewSkill'];
export type ReviewSplit = components['schemas']['ReviewSplit'];
export type ReviewTally = components['schemas']['ReviewTally'];
export type RivalData = components['schemas']['RivalData'];
export type RivalReport = components['schemas']['RivalReport'];
export type RosterText = components['schemas']['RosterText'];
export type RoundView = components['schemas']['RoundView'];
export type Seal = components['schemas']['Seal'];
export type SeasonHeading = components['schemas']['SeasonHeading'];
export type SeasonRules = components['schemas']['SeasonRules'];
export type SeasonView = components['schemas']['SeasonView'];
export type Seen = components['schemas']['Seen'];
export type Session = components['schemas']['Session'];
export type SlotView = components['schemas']['SlotView'];
export type StandingView = components['schemas']['StandingView'];
export type StarterOutcome = components['schemas']['StarterOutcome'];
export type Subscription = components['schemas']['Subscription'];
export type Switches = components['schemas']['Switches'];
export type UnfinishedMatch = components['schemas']['UnfinishedMatch'];
export type UnfinishedMatches = components['schemas']['UnfinishedMatches'];
export type Unsent = components['schemas']['Unsent'];
export type Verdict = components['schemas']['Verdict'];
export type Verification = components['schemas']['Verification'];
export type Victor = components['schemas']['Victor'];
export type Where = components['schemas']['Where'];
export type WholeCard = components['schemas']['WholeCard'];
export type WinTable = components['schemas']['WinTable'];
export type WrittenLine = components['schemas']['WrittenLine'];
export type FifteentwoSiteOwnDataSharedGame = components['schemas']['fifteentwo__site__own_data__SharedGame'];
export type FifteentwoWebApiGamesSharedGame = components['schemas']['fifteentwo__web__api__games__SharedGame'];
export type Problem = components['schemas']['Problem'];
export type StreamMessage = components['schemas']['StreamMessage'];
export type BriefMessage = components['schemas']['BriefMessage'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
