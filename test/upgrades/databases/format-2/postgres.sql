--
-- PostgreSQL database dump
--


-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: amm_candles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.amm_candles (
    token_a text NOT NULL COLLATE pg_catalog."C",
    token_b text NOT NULL COLLATE pg_catalog."C",
    seconds bigint NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    open jsonb NOT NULL,
    high jsonb NOT NULL,
    low jsonb NOT NULL,
    close jsonb NOT NULL,
    volume_a numeric NOT NULL,
    volume_b numeric NOT NULL,
    trades bigint NOT NULL,
    first_trade text NOT NULL COLLATE pg_catalog."C",
    last_trade text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: amm_factories; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.amm_factories (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    protocol text NOT NULL COLLATE pg_catalog."C",
    first_seen_ledger bigint NOT NULL,
    listed bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: amm_pools; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.amm_pools (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    protocol text NOT NULL COLLATE pg_catalog."C",
    token_a text COLLATE pg_catalog."C",
    token_b text COLLATE pg_catalog."C",
    tokens jsonb,
    tokens_partial boolean NOT NULL,
    verified boolean,
    factory text COLLATE pg_catalog."C",
    named boolean NOT NULL,
    created_ledger bigint,
    first_seen_ledger bigint NOT NULL,
    last_seen_ledger bigint,
    seq bigint NOT NULL
);


--
-- Name: amm_swaps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.amm_swaps (
    event_id text NOT NULL COLLATE pg_catalog."C",
    hop bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    protocol text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    pool text COLLATE pg_catalog."C",
    sender text COLLATE pg_catalog."C",
    sell_token text COLLATE pg_catalog."C",
    buy_token text COLLATE pg_catalog."C",
    sell_amount text NOT NULL COLLATE pg_catalog."C",
    buy_amount text NOT NULL COLLATE pg_catalog."C",
    sell_position bigint,
    buy_position bigint,
    raw_event_name text COLLATE pg_catalog."C",
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: amm_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.amm_tokens (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    decimals bigint,
    seq bigint NOT NULL
);


--
-- Name: api_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_keys (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    tier text DEFAULT 'free'::text NOT NULL COLLATE pg_catalog."C",
    rate_limit_per_min bigint DEFAULT '60'::bigint NOT NULL,
    admin boolean DEFAULT false NOT NULL,
    revoked boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: applied_inputs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.applied_inputs (
    plugin text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL
);


--
-- Name: chain_reads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chain_reads (
    plugin text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    request text NOT NULL COLLATE pg_catalog."C",
    result jsonb NOT NULL
);


--
-- Name: contract_activity; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contract_activity (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    event_count bigint NOT NULL,
    first_seen_ledger bigint NOT NULL,
    last_seen_ledger bigint NOT NULL
);


--
-- Name: contract_data; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contract_data (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    value jsonb NOT NULL,
    raw_value text NOT NULL COLLATE pg_catalog."C",
    key_hash text NOT NULL COLLATE pg_catalog."C",
    decoded_key jsonb NOT NULL,
    durability text NOT NULL COLLATE pg_catalog."C",
    label text COLLATE pg_catalog."C",
    amount numeric,
    exact_through bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: contract_spec_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contract_spec_versions (
    id bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    interface jsonb NOT NULL,
    wasm_hash text NOT NULL COLLATE pg_catalog."C",
    previous_wasm_hash text COLLATE pg_catalog."C",
    breaking boolean NOT NULL,
    diff jsonb NOT NULL,
    problem text COLLATE pg_catalog."C",
    event_id text COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: contract_specs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contract_specs (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    interface jsonb NOT NULL,
    wasm_hash text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    has_events boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: contract_state; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contract_state (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    value jsonb NOT NULL,
    raw_key text NOT NULL COLLATE pg_catalog."C",
    raw_value text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    exact_through bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: deleted_rows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deleted_rows (
    plugin text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    table_name text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    key jsonb NOT NULL
);


--
-- Name: entry_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entry_changes (
    ledger bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    entry_type text NOT NULL COLLATE pg_catalog."C",
    ledger_closed_at timestamp with time zone NOT NULL,
    entry text COLLATE pg_catalog."C"
);


--
-- Name: escrow_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.escrow_events (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    ledger_sequence bigint NOT NULL,
    "timestamp" timestamp with time zone NOT NULL,
    txn_hash text NOT NULL COLLATE pg_catalog."C",
    data jsonb NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: escrow_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.escrow_totals (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    match_events bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    event_id text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    event_type text NOT NULL COLLATE pg_catalog."C",
    topics jsonb NOT NULL,
    decoded_topics jsonb DEFAULT '[]'::jsonb NOT NULL,
    event_name text COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    decoded_value jsonb DEFAULT 'null'::jsonb NOT NULL,
    enriched jsonb,
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    in_successful_call boolean NOT NULL,
    paging_token text NOT NULL COLLATE pg_catalog."C",
    undecodable boolean DEFAULT false NOT NULL,
    backfilled boolean DEFAULT false NOT NULL,
    seq bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: held_ranges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.held_ranges (
    kind text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    from_ledger bigint NOT NULL,
    to_ledger bigint
);


--
-- Name: indexer_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.indexer_cursor (
    id integer DEFAULT 1 NOT NULL,
    last_processed_ledger bigint NOT NULL,
    chain_tip_ledger bigint DEFAULT 0 NOT NULL,
    events_ingested_total bigint DEFAULT 0 NOT NULL,
    errors_total bigint DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    database_id text NOT NULL COLLATE pg_catalog."C",
    passphrase text COLLATE pg_catalog."C",
    start_ledger bigint DEFAULT 0 NOT NULL,
    pruned_below bigint DEFAULT 0 NOT NULL,
    live_from bigint DEFAULT 0 NOT NULL,
    last_seq bigint DEFAULT 0 NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    indexed boolean DEFAULT false NOT NULL,
    last_error text COLLATE pg_catalog."C",
    last_hash text COLLATE pg_catalog."C",
    mark jsonb,
    followed jsonb,
    prune_blockers jsonb DEFAULT '[]'::jsonb NOT NULL,
    last_enrichment bigint DEFAULT 0 NOT NULL,
    CONSTRAINT single_row CHECK ((id = 1))
);


--
-- Name: invoice_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invoice_events (
    event_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    invoice_id bigint,
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    status text COLLATE pg_catalog."C",
    topics jsonb NOT NULL,
    data jsonb,
    seq bigint NOT NULL
);


--
-- Name: invoice_fundings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invoice_fundings (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    invoice_id bigint NOT NULL,
    funder text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    amount numeric NOT NULL,
    earned numeric NOT NULL,
    token text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    funded_at bigint,
    seq bigint NOT NULL
);


--
-- Name: invoice_reputations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invoice_reputations (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    invoices_submitted bigint,
    invoices_paid bigint,
    invoices_defaulted bigint,
    ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: invoices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invoices (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    freelancer text COLLATE pg_catalog."C",
    payer text COLLATE pg_catalog."C",
    amount numeric,
    due_date bigint,
    discount_rate bigint,
    status text NOT NULL COLLATE pg_catalog."C",
    funder text COLLATE pg_catalog."C",
    funded_at bigint,
    created_at bigint,
    updated_at bigint,
    token text COLLATE pg_catalog."C",
    amount_funded numeric NOT NULL,
    amount_paid numeric NOT NULL,
    yield numeric,
    freelancer_payout numeric,
    funders jsonb NOT NULL,
    paid_on_time boolean,
    referral_code text COLLATE pg_catalog."C",
    ledger bigint,
    read_ledger bigint,
    needs_read boolean NOT NULL,
    changes_silently boolean NOT NULL,
    polled boolean NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: late_enrichments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.late_enrichments (
    event_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    number bigint NOT NULL
);


--
-- Name: liquidity_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.liquidity_events (
    event_id text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    protocol text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    event_kind text NOT NULL COLLATE pg_catalog."C",
    provider text COLLATE pg_catalog."C",
    token_a text COLLATE pg_catalog."C",
    token_b text COLLATE pg_catalog."C",
    amount_a text COLLATE pg_catalog."C",
    amount_b text COLLATE pg_catalog."C",
    shares text COLLATE pg_catalog."C",
    extra_tokens jsonb,
    extra_amounts jsonb,
    raw_event_name text COLLATE pg_catalog."C",
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: match_disputes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_disputes (
    dispute_id bigint NOT NULL,
    match_id bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: match_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_events (
    match_id bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    ledger_sequence bigint NOT NULL,
    "timestamp" timestamp with time zone NOT NULL,
    txn_hash text NOT NULL COLLATE pg_catalog."C",
    player1 text COLLATE pg_catalog."C",
    player2 text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    winner text COLLATE pg_catalog."C",
    stake_amount numeric,
    token text COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    platform text COLLATE pg_catalog."C",
    details jsonb NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: match_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_tokens (
    token text NOT NULL COLLATE pg_catalog."C",
    symbol text COLLATE pg_catalog."C",
    lookup text COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: match_transactions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_transactions (
    match_id bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    purpose text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    amount numeric,
    token text COLLATE pg_catalog."C",
    refund boolean NOT NULL,
    settled boolean NOT NULL,
    second_payment boolean NOT NULL,
    claim_event_id text COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    ledger_sequence bigint NOT NULL,
    "timestamp" timestamp with time zone NOT NULL,
    txn_hash text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    match_id bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    player1 text COLLATE pg_catalog."C",
    player2 text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    winner text COLLATE pg_catalog."C",
    stake_amount numeric,
    token text COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    platform text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C",
    referrer text COLLATE pg_catalog."C",
    token_b text COLLATE pg_catalog."C",
    conversion_rate numeric,
    depositors jsonb NOT NULL,
    disputer text COLLATE pg_catalog."C",
    dispute_bond numeric,
    created_ledger bigint,
    completed_ledger bigint,
    first_event_at timestamp with time zone,
    seeded_ledger bigint,
    event_count bigint NOT NULL,
    claimable_position bigint,
    unread_since bigint,
    seq bigint NOT NULL
);


--
-- Name: nft_approvals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_approvals (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    token_id text NOT NULL COLLATE pg_catalog."C",
    approved text COLLATE pg_catalog."C",
    approved_until_ledger bigint,
    event_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: nft_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_events (
    event_id text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    event_kind text NOT NULL COLLATE pg_catalog."C",
    from_addr text COLLATE pg_catalog."C",
    to_addr text COLLATE pg_catalog."C",
    token_id text NOT NULL COLLATE pg_catalog."C",
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: nft_operators; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_operators (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    operator text NOT NULL COLLATE pg_catalog."C",
    live_until_ledger bigint NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: nft_owners; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_owners (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    token_id text NOT NULL COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C",
    approved text COLLATE pg_catalog."C",
    approved_until_ledger bigint,
    event_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: nft_range_budgets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_range_budgets (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    tokens bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: nft_ranges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nft_ranges (
    event_id text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    to_addr text NOT NULL COLLATE pg_catalog."C",
    from_token_id bigint NOT NULL,
    to_token_id bigint NOT NULL,
    expanded boolean NOT NULL,
    ledger bigint NOT NULL,
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: notifications; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notifications (
    id bigint NOT NULL,
    plugin text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    contract_id text COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    payload jsonb NOT NULL,
    key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: notifications_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.notifications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: notifications_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.notifications_id_seq OWNED BY public.notifications.id;


--
-- Name: plugin_cursors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plugin_cursors (
    plugin text NOT NULL COLLATE pg_catalog."C",
    build text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    version bigint NOT NULL,
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    basis text NOT NULL COLLATE pg_catalog."C",
    scope jsonb NOT NULL,
    cursor bigint NOT NULL,
    row_seq bigint NOT NULL,
    stale boolean NOT NULL,
    partial boolean NOT NULL,
    failure jsonb,
    entry_types jsonb DEFAULT '[]'::jsonb NOT NULL,
    history jsonb DEFAULT '{}'::jsonb NOT NULL,
    tables jsonb,
    version_from bigint,
    changing jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: plugins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plugins (
    name text NOT NULL COLLATE pg_catalog."C",
    tables jsonb NOT NULL,
    migrations jsonb NOT NULL,
    notified_ledger bigint DEFAULT 0 NOT NULL,
    rebuild_request text COLLATE pg_catalog."C",
    applied_ledgers jsonb
);


--
-- Name: poll_findings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.poll_findings (
    id bigint NOT NULL,
    plugin text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    poll text NOT NULL COLLATE pg_catalog."C",
    finding text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: poll_findings_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.poll_findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: poll_findings_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.poll_findings_id_seq OWNED BY public.poll_findings.id;


--
-- Name: queued_ranges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queued_ranges (
    from_ledger bigint NOT NULL,
    to_ledger bigint NOT NULL
);


--
-- Name: row_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.row_history (
    plugin text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    table_name text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    previous jsonb
);


--
-- Name: sink_cursors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sink_cursors (
    plugin text NOT NULL COLLATE pg_catalog."C",
    sink text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    notification_id bigint NOT NULL,
    failure jsonb
);


--
-- Name: spec_backlog; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spec_backlog (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    from_ledger bigint NOT NULL,
    after text COLLATE pg_catalog."C"
);


--
-- Name: spec_contracts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spec_contracts (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    first_seen_at timestamp with time zone NOT NULL,
    is_asset boolean NOT NULL,
    needs_read boolean NOT NULL
);


--
-- Name: spec_counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spec_counters (
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
);


--
-- Name: spec_sightings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spec_sightings (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    wasm_hash text COLLATE pg_catalog."C",
    previous_wasm_hash text COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    settled boolean NOT NULL
);


--
-- Name: starwake_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.starwake_migrations (
    id integer NOT NULL,
    name character varying(255),
    batch integer,
    migration_time timestamp with time zone
);


--
-- Name: starwake_migrations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.starwake_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: starwake_migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.starwake_migrations_id_seq OWNED BY public.starwake_migrations.id;


--
-- Name: starwake_migrations_lock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.starwake_migrations_lock (
    index integer NOT NULL,
    is_locked integer
);


--
-- Name: starwake_migrations_lock_index_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.starwake_migrations_lock_index_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: starwake_migrations_lock_index_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.starwake_migrations_lock_index_seq OWNED BY public.starwake_migrations_lock.index;


--
-- Name: state_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.state_keys (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    key_hash text NOT NULL COLLATE pg_catalog."C",
    raw_key text NOT NULL COLLATE pg_catalog."C",
    ledger_key text NOT NULL COLLATE pg_catalog."C",
    durability text NOT NULL COLLATE pg_catalog."C",
    label text COLLATE pg_catalog."C",
    due_ledger bigint,
    ledger bigint,
    digest text COLLATE pg_catalog."C",
    earlier_digest text COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.terms (
    epoch bigint NOT NULL,
    token text NOT NULL COLLATE pg_catalog."C",
    counters jsonb NOT NULL
);


--
-- Name: token_allowances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.token_allowances (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    spender text NOT NULL COLLATE pg_catalog."C",
    amount numeric NOT NULL,
    live_until_ledger bigint NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: token_transfers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.token_transfers (
    event_id text NOT NULL COLLATE pg_catalog."C",
    contract_id text NOT NULL COLLATE pg_catalog."C",
    from_addr text COLLATE pg_catalog."C",
    to_addr text COLLATE pg_catalog."C",
    amount text NOT NULL COLLATE pg_catalog."C",
    amount_numeric numeric(39,0) NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    to_muxed_id text COLLATE pg_catalog."C",
    to_muxed_id_type text COLLATE pg_catalog."C",
    tx_hash text NOT NULL COLLATE pg_catalog."C",
    ledger bigint NOT NULL,
    ledger_closed_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    contract_id text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    symbol text COLLATE pg_catalog."C",
    decimals bigint,
    asset text COLLATE pg_catalog."C",
    verified boolean NOT NULL,
    metadata_source text COLLATE pg_catalog."C",
    first_seen_ledger bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: wasm_specs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wasm_specs (
    wasm_hash text NOT NULL COLLATE pg_catalog."C",
    spec jsonb,
    problem text COLLATE pg_catalog."C"
);


--
-- Name: watched_contracts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.watched_contracts (
    plugin text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    contract_id text NOT NULL COLLATE pg_catalog."C",
    from_ledger bigint NOT NULL
);


--
-- Name: webhook_deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_deliveries (
    id bigint NOT NULL,
    subscription_id uuid NOT NULL,
    event_id text COLLATE pg_catalog."C",
    upgrade_id bigint,
    notification_id bigint,
    payload text COLLATE pg_catalog."C",
    type text DEFAULT 'contract.event'::text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'pending'::text NOT NULL COLLATE pg_catalog."C",
    attempts bigint DEFAULT '0'::bigint NOT NULL,
    last_error text COLLATE pg_catalog."C",
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    delivered_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    digest text COLLATE pg_catalog."C"
);


--
-- Name: webhook_deliveries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.webhook_deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: webhook_deliveries_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.webhook_deliveries_id_seq OWNED BY public.webhook_deliveries.id;


--
-- Name: webhook_replays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_replays (
    subscription_id uuid NOT NULL,
    after_seq bigint NOT NULL,
    through_seq bigint NOT NULL
);


--
-- Name: webhook_state; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_state (
    id bigint DEFAULT '1'::bigint NOT NULL,
    last_seq bigint DEFAULT '0'::bigint NOT NULL,
    last_upgrade_id bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: webhook_subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_subscriptions (
    id uuid NOT NULL,
    url text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    contract_id text COLLATE pg_catalog."C",
    event_name text COLLATE pg_catalog."C",
    secret text NOT NULL COLLATE pg_catalog."C",
    encrypted_secret text COLLATE pg_catalog."C",
    active boolean DEFAULT true NOT NULL,
    starting_seq bigint DEFAULT '0'::bigint NOT NULL,
    wants_history boolean DEFAULT false NOT NULL,
    configured boolean DEFAULT false NOT NULL,
    consecutive_failures bigint DEFAULT '0'::bigint NOT NULL,
    auto_disabled_at timestamp with time zone,
    auto_disabled_reason text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    name text COLLATE pg_catalog."C"
);


--
-- Name: notifications id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications ALTER COLUMN id SET DEFAULT nextval('public.notifications_id_seq'::regclass);


--
-- Name: poll_findings id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.poll_findings ALTER COLUMN id SET DEFAULT nextval('public.poll_findings_id_seq'::regclass);


--
-- Name: starwake_migrations id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starwake_migrations ALTER COLUMN id SET DEFAULT nextval('public.starwake_migrations_id_seq'::regclass);


--
-- Name: starwake_migrations_lock index; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starwake_migrations_lock ALTER COLUMN index SET DEFAULT nextval('public.starwake_migrations_lock_index_seq'::regclass);


--
-- Name: webhook_deliveries id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries ALTER COLUMN id SET DEFAULT nextval('public.webhook_deliveries_id_seq'::regclass);


--
-- Data for Name: amm_candles; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.amm_candles VALUES
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', 5118979297, 19582078459, 1, '0000005153960878080-0000000002-0000', '0000005153960878080-0000000002-0000', 1200, 22),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', 5118979297, 19582078459, 1, '0000005153960878080-0000000002-0000', '0000005153960878080-0000000002-0000', 1200, 23),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', '["5118979297", "19582078459"]', 5118979297, 19582078459, 1, '0000005153960878080-0000000002-0000', '0000005153960878080-0000000002-0000', 1200, 24),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025542656-0000000002-0000', '0000005184025542656-0000000002-0000', 1207, 25),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025542656-0000000002-0000', '0000005184025542656-0000000002-0000', 1207, 26),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025542656-0000000002-0000', '0000005184025542656-0000000002-0000', 1207, 27),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025563136-0000000000-0000', '0000005184025563136-0000000000-0000', 1207, 28),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025563136-0000000000-0000', '0000005184025563136-0000000000-0000', 1207, 29),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', '["26116875", "198300504"]', 26116875, 198300504, 1, '0000005184025563136-0000000000-0000', '0000005184025563136-0000000000-0000', 1207, 30),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', 81266572, 309929037, 1, '0000005188320501760-0000000000-0000', '0000005188320501760-0000000000-0000', 1208, 31),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', 81266572, 309929037, 1, '0000005188320501760-0000000000-0000', '0000005188320501760-0000000000-0000', 1208, 32),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', '["81266572", "309929037"]', 81266572, 309929037, 1, '0000005188320501760-0000000000-0000', '0000005188320501760-0000000000-0000', 1208, 33),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '["194368751", "748216518"]', '["243880093", "939315930"]', '["174932575", "666326462"]', '["174932575", "666326462"]', 32811221272, 125661029951, 7, '0000005153960869888-0000000002-0000', '0000005192615489536-0000000002-0000', 1200, 34),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '["90082926", "346769628"]', '["5408705001", "20841375633"]', '["6736337102", "25626456440"]', '["6736337102", "25626456440"]', 25159622190, 96201353579, 7, '0000005153960873984-0000000002-0000', '0000005196910436352-0000000002-0000', 1200, 35),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '["90082926", "346769628"]', '["5408705001", "20841375633"]', '["6736337102", "25626456440"]', '["6736337102", "25626456440"]', 25159622190, 96201353579, 7, '0000005153960873984-0000000002-0000', '0000005196910436352-0000000002-0000', 1200, 36),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:00:00+00', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '["90082926", "346769628"]', '["5408705001", "20841375633"]', '["6736337102", "25626456440"]', '["6736337102", "25626456440"]', 25159622190, 96201353579, 7, '0000005153960873984-0000000002-0000', '0000005196910436352-0000000002-0000', 1200, 37),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 86400, '2026-01-01 00:00:00+00', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', 9977390353, 5060882787, 1, '0000005196910444544-0000000002-0000', '0000005196910444544-0000000002-0000', 1210, 38),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 3600, '2026-01-01 00:00:00+00', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', 9977390353, 5060882787, 1, '0000005196910444544-0000000002-0000', '0000005196910444544-0000000002-0000', 1210, 39),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 60, '2026-01-01 00:00:00+00', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', '["9977390353", "5060882787"]', 9977390353, 5060882787, 1, '0000005196910444544-0000000002-0000', '0000005196910444544-0000000002-0000', 1210, 40),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 86400, '2026-01-01 00:00:00+00', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '["194368751", "748216518"]', '["243880093", "939315930"]', '["147304032", "560216462"]', '["147304032", "560216462"]', 32958525304, 126221246413, 8, '0000005153960869888-0000000002-0000', '0000005201205415936-0000000002-0000', 1200, 41),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 3600, '2026-01-01 00:00:00+00', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '["194368751", "748216518"]', '["243880093", "939315930"]', '["147304032", "560216462"]', '["147304032", "560216462"]', 32958525304, 126221246413, 8, '0000005153960869888-0000000002-0000', '0000005201205415936-0000000002-0000', 1200, 42),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 60, '2026-01-01 00:01:00+00', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '["147304032", "560216462"]', '["147304032", "560216462"]', '["147304032", "560216462"]', '["147304032", "560216462"]', 147304032, 560216462, 1, '0000005201205415936-0000000002-0000', '0000005201205415936-0000000002-0000', 1211, 43);


--
-- Data for Name: amm_factories; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.amm_factories VALUES
	('CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', 'soroswap', 1200, 0, 8),
	('CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 'aquarius', 1200, 0, 9),
	('CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', 'sushi', 1200, 0, 10),
	('CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', 'phoenix', 1200, 0, 11),
	('CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 'soroswap', 1200, 0, 12);


--
-- Data for Name: amm_pools; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.amm_pools VALUES
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'sushi', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"]', false, true, 'CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', false, 1200, 1200, 1200, 1),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"]', false, true, 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', false, 1200, 1200, 1210, 5),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'phoenix', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '["CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"]', false, true, 'CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', false, 1200, 1200, 1210, 6),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"]', false, true, 'CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', false, 1200, 1200, 1211, 7),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'comet', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '["CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"]', false, false, NULL, false, NULL, 1207, 1207, 13),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'aquarius', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '["CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"]', true, false, NULL, false, NULL, 1208, 1208, 14),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'soroswap', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '["CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"]', true, false, NULL, false, NULL, 1202, 1207, 15);


--
-- Data for Name: amm_swaps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.amm_swaps VALUES
	('0000005153960869888-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '748216518', '194368751', 0, 1, 'SoroswapPair', '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.454+00', 1),
	('0000005153960873984-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '346769628', '90082926', NULL, NULL, 'trade', '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.454+00', 2),
	('0000005153960878080-0000000002', 0, 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'sushi', 'pool', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '5118979297', '19582078459', 1, 0, 'swap', 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.454+00', 3),
	('0000005158255759360-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '20841375633', '5408705001', NULL, NULL, 'trade', 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.454+00', 4),
	('0000005162550726656-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '4177909628', '16003621111', 1, 0, 'SoroswapPair', 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.454+00', 5),
	('0000005162550730752-0000000000', 0, 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'soroswap', 'pool', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', NULL, NULL, '4177909628', '16003621111', 1, 0, 'SoroswapPair', '5b4823c57f82c442d7d12efb678eb537931810ec48a3c57dbf957d5e02e6bec1', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.454+00', 6),
	('0000005166845677568-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '77748339', '297942392', NULL, NULL, 'trade', '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.454+00', 7),
	('0000005171140640768-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '21759345714', '83273462404', 1, 0, 'SoroswapPair', '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', 1204, '2026-01-01 00:00:25+00', '2026-12-29 23:45:11.454+00', 8),
	('0000005175435628544-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '939315930', '243880093', 0, 1, 'SoroswapPair', 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.454+00', 9),
	('0000005179730595840-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '733060199', '190541763', 0, 1, 'SoroswapPair', '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.454+00', 10),
	('0000005179730599936-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '12088710347', '46201089099', NULL, NULL, 'trade', 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.454+00', 11),
	('0000005184025542656-0000000002', 0, 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'comet', 'pool', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '198300504', '26116875', NULL, NULL, 'POOL', 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.454+00', 12),
	('0000005184025563136-0000000000', 0, 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'comet', 'pool', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '198300504', '26116875', NULL, NULL, 'POOL', 'fa0d662b5577d5aa211fa492e0ce552134121f84648a8396b7418f3eca3f7a90', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.454+00', 13),
	('0000005188320501760-0000000000', 0, 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'aquarius', 'pool', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '81266572', '309929037', NULL, NULL, 'trade', 'e0f293f86df1853e7ddc739dd92b4fa4c3c554b60287b46081cd8c607fc79ef9', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.454+00', 14),
	('0000005188320505856-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '23297027327', '6070242748', 0, 1, 'SoroswapPair', '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.454+00', 15),
	('0000005188320518144-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '81266572', '309929037', NULL, NULL, 'trade', 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.454+00', 16),
	('0000005192615489536-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '174932575', '666326462', 1, 0, 'SoroswapPair', 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.454+00', 17),
	('0000005192615493632-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '676771903', '2577791350', NULL, NULL, 'trade', 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.454+00', 18),
	('0000005196910436352-0000000002', 0, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'aquarius', 'pool', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '6736337102', '25626456440', NULL, NULL, 'trade', 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.454+00', 19),
	('0000005196910444544-0000000002', 0, 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'phoenix', 'pool', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '9977390353', '5060882787', NULL, NULL, 'swap', 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.454+00', 20),
	('0000005201205415936-0000000002', 0, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '147304032', '560216462', 1, 0, 'SoroswapPair', 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.454+00', 21);


--
-- Data for Name: amm_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.amm_tokens VALUES
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 7, 47),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 7, 48),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 7, 49);


--
-- Data for Name: api_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.api_keys VALUES
	('04e7f5e43d0ba22d314950ddb56dc60a02edf936117254e7cd062a1fbf0b87b0', 'upgrade test', 'free', 600, true, false, '2026-12-29 23:45:12.384+00');


--
-- Data for Name: applied_inputs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.applied_inputs VALUES
	('specs', '0000001200.10000005153960755200-0000000000', 1200),
	('specs', '0000001200.10000005153960771584-0000000000', 1200),
	('specs', '0000001200.10000005153960775680-0000000000', 1200),
	('specs', '0000001200.10000005153960796160-0000000000', 1200),
	('specs', '0000001200.10000005153960816640-0000000000', 1200),
	('specs', '0000001200.10000005153960820736-0000000000', 1200),
	('specs', '0000001200.10000005153960824832-0000000000', 1200),
	('specs', '0000001200.10000005153960833024-0000000000', 1200),
	('specs', '0000001200.10000005153960837120-0000000000', 1200),
	('specs', '0000001200.10000005153960841216-0000000000', 1200),
	('specs', '0000001200.10000005153960861696-0000000000', 1200),
	('specs', '0000001200.10000005153960869888-0000000002', 1200),
	('specs', '0000001200.10000005153960869888-0000000003', 1200),
	('specs', '0000001200.10000005153960873984-0000000002', 1200),
	('specs', '0000001200.10000005153960878080-0000000002', 1200),
	('specs', '0000001201.10000005158255767552-0000000000', 1201),
	('specs', '0000001202.10000005162550710272-0000000000', 1202),
	('specs', '0000001207.10000005184025542656-0000000001', 1207),
	('specs', '0000001207.10000005184025542656-0000000002', 1207),
	('specs', '0000001207.10000005184025567232-0000000001', 1207),
	('specs', '0000001210.10000005196910444544-0000000002', 1210);


--
-- Data for Name: chain_reads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chain_reads VALUES
	('pools', 1200, 'A7hTeT9uV3_Y8t3CLuFP8u', '{"entry": {"xdr": "AAAABgAAAAAAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5CcAAAAPAAAABkNPTkZJRwAAAAAAAQAAABEAAAABAAAAAgAAAA8AAAAHdG9rZW5fYQAAAAASAAAAAX0jezQeb0wLvY2RuT0OrvqXBIyEIKjRlKiuZ7R6COFJAAAADwAAAAd0b2tlbl9iAAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "liveUntilLedger": 2074800, "lastModifiedLedger": 1200}, "ledger": 1211}'),
	('pools', 1202, '00vgoETftxPPVy8YKUPz-0', '{"entry": null, "ledger": 1211, "onlyLatest": true}'),
	('checkmate', 1202, 'hqR46Uw47YIZxZnUB2e_n9', '{"entry": {"xdr": "AAAABgAAAAAAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9KprkAAAAQAAAAAQAAAAIAAAAPAAAABU1hdGNoAAAAAAAABQAAAAAAAA+gAAAAAQAAABEAAAABAAAACwAAAA8AAAAPY29udmVyc2lvbl9yYXRlAAAAAAEAAAAPAAAADmNyZWF0ZWRfbGVkZ2VyAAAAAAADAAAEsgAAAA8AAAAHZ2FtZV9pZAAAAAAOAAAACGcwMDAwMzM0AAAADwAAAAJpZAAAAAAABQAAAAAAAA+gAAAADwAAAAhwbGF0Zm9ybQAAABAAAAABAAAAAQAAAA8AAAAHTGljaGVzcwAAAAAPAAAAB3BsYXllcjEAAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAAPAAAAB3BsYXllcjIAAAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkEAAAAPAAAACHJlZmVycmVyAAAAAQAAAA8AAAAMc3Rha2VfYW1vdW50AAAACgAAAAAAAAAAAAAAADDgNQAAAAAPAAAABXRva2VuAAAAAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAAHdG9rZW5fYgAAAAAB", "liveUntilLedger": 2074802, "lastModifiedLedger": 1202}, "ledger": 1211}'),
	('checkmate', 1204, 'q_xRYsFXdwUtb4w5fSqY79', '{"entry": {"xdr": "AAAABgAAAAAAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9KprkAAAAQAAAAAQAAAAIAAAAPAAAABU1hdGNoAAAAAAAABQAAAAAAAA+hAAAAAQAAABEAAAABAAAACwAAAA8AAAAPY29udmVyc2lvbl9yYXRlAAAAAAEAAAAPAAAADmNyZWF0ZWRfbGVkZ2VyAAAAAAADAAAEtAAAAA8AAAAHZ2FtZV9pZAAAAAAOAAAACGcwMDAwMzM1AAAADwAAAAJpZAAAAAAABQAAAAAAAA+hAAAADwAAAAhwbGF0Zm9ybQAAABAAAAABAAAAAQAAAA8AAAAHTGljaGVzcwAAAAAPAAAAB3BsYXllcjEAAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAAPAAAAB3BsYXllcjIAAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAAPAAAACHJlZmVycmVyAAAAAQAAAA8AAAAMc3Rha2VfYW1vdW50AAAACgAAAAAAAAAAAAAAAHWYEKAAAAAPAAAABXRva2VuAAAAAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAAHdG9rZW5fYgAAAAAB", "liveUntilLedger": 2074804, "lastModifiedLedger": 1204}, "ledger": 1211}');


--
-- Data for Name: contract_activity; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contract_activity VALUES
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 191, 1200, 1211),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 13, 1200, 1211),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 10, 1200, 1208),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 19, 1200, 1211),
	('CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', 1, 1200, 1200),
	('CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 10, 1200, 1210),
	('CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', 1, 1200, 1200),
	('CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', 1, 1200, 1200),
	('CABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A', 1, 1200, 1200),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 2, 1200, 1201),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 41, 1200, 1211),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 9, 1200, 1211),
	('CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 12, 1200, 1211),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 8, 1200, 1210),
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 1, 1200, 1200),
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 2, 1201, 1203),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 23, 1202, 1211),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 2, 1207, 1210),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 1, 1207, 1207),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1, 1207, 1207),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 8, 1210, 1210);


--
-- Data for Name: contract_data; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contract_data VALUES
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB', 1200, 'Balance', '"15636900000000000000000"', 'AAAACgAAAAAAAANPrZSGJzGqAAA=', '8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930', '["Balance", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"]', 'persistent', 'balance', 15636900000000000000000, 1200, '2026-12-29 23:45:11.736+00', 22),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 1200, 'Balance', '"2101410000000000000000"', 'AAAACgAAAAAAAABx6uwNQK2dAAA=', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', '["Balance", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'persistent', 'balance', 2101410000000000000000, 1200, '2026-12-29 23:45:11.736+00', 23),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 1200, 'Balance', '"2361520000000000000000"', 'AAAACgAAAAAAAACABKxoIXx4AAA=', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', '["Balance", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'persistent', 'balance', 2361520000000000000000, 1200, '2026-12-29 23:45:11.736+00', 24),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 1200, 'Balance', '"36538240000000000000000"', 'AAAACgAAAAAAAAe8vfEMG5DAAAA=', '7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73', '["Balance", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'persistent', 'balance', 36538240000000000000000, 1200, '2026-12-29 23:45:11.736+00', 25),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 1200, 'Balance', '"7560090000000000000000"', 'AAAACgAAAAAAAAGZ1VMn7S7pAAA=', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', '["Balance", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'persistent', 'balance', 7560090000000000000000, 1200, '2026-12-29 23:45:11.736+00', 26),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA', 1200, 'Balance', '"3771010000000000000000"', 'AAAACgAAAAAAAADMbUbPVS3NAAA=', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', '["Balance", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'persistent', 'balance', 3771010000000000000000, 1200, '2026-12-29 23:45:11.736+00', 27),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 1200, 'Balance', '"6580330000000000000000"', 'AAAACgAAAAAAAAFkuGxm6t4xAAA=', '926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209', '["Balance", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'persistent', 'balance', 6580330000000000000000, 1200, '2026-12-29 23:45:11.736+00', 28),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 1200, 'Balance', '"30452550000000000000000"', 'AAAACgAAAAAAAAZy1gbweaXHAAA=', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', '["Balance", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'persistent', 'balance', 30452550000000000000000, 1200, '2026-12-29 23:45:11.736+00', 29),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 1201, 'Balance', '"6426076500000000000000"', 'AAAACgAAAAAAAAFcW7nh8AF5QAA=', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', '["Balance", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'persistent', 'balance', 6426076500000000000000, 1201, '2026-12-29 23:45:11.736+00', 30),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA', 1201, 'Balance', '"4905023500000000000000"', 'AAAACgAAAAAAAAEJ5uAVUls8wAA=', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', '["Balance", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'persistent', 'balance', 4905023500000000000000, 1201, '2026-12-29 23:45:11.736+00', 31),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 'GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB', 1207, 'Balance', '"681100000"', 'AAAACgAAAAAAAAAAAAAAACiYwuA=', '8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930', '["Balance", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"]', 'persistent', 'balance', 681100000, 1207, '2026-12-29 23:45:11.736+00', 32),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 1207, 'Balance', '"6491879800000000000000"', 'AAAACgAAAAAAAAFf7O4qpY3vgAA=', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', '["Balance", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'persistent', 'balance', 6491879800000000000000, 1207, '2026-12-29 23:45:11.736+00', 33),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 1207, 'Balance', '"6514526700000000000000"', 'AAAACgAAAAAAAAFhJzgeNVG6wAA=', '926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209', '["Balance", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'persistent', 'balance', 6514526700000000000000, 1207, '2026-12-29 23:45:11.736+00', 34),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 1208, 'Balance', '"2621195192000000000000"', 'AAAACgAAAAAAAACOGGQDb8nTgAA=', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', '["Balance", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'persistent', 'balance', 2621195192000000000000, 1208, '2026-12-29 23:45:11.736+00', 35),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 1208, 'Balance', '"6232204608000000000000"', 'AAAACgAAAAAAAAFR2TaPV0CUAAA=', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', '["Balance", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'persistent', 'balance', 6232204608000000000000, 1208, '2026-12-29 23:45:11.736+00', 36),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 1210, 'Balance', '"1807212600000000000000"', 'AAAACgAAAAAAAABh+BzsrWIbgAA=', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', '["Balance", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'persistent', 'balance', 1807212600000000000000, 1210, '2026-12-29 23:45:11.736+00', 37),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 1210, 'Balance', '"30746747400000000000000"', 'AAAACgAAAAAAAAaCyNYRDPFIgAA=', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', '["Balance", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'persistent', 'balance', 30746747400000000000000, 1210, '2026-12-29 23:45:11.736+00', 38),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 1211, 'Balance', '"6640401592000000000000"', 'AAAACgAAAAAAAAFn+hWRkYpjgAA=', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', '["Balance", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'persistent', 'balance', 6640401592000000000000, 1211, '2026-12-29 23:45:11.736+00', 39),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 1211, 'Balance', '"32519033600000000000000"', 'AAAACgAAAAAAAAbi3D99+dAwAAA=', '7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73', '["Balance", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'persistent', 'balance', 32519033600000000000000, 1211, '2026-12-29 23:45:11.736+00', 40);


--
-- Data for Name: contract_spec_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contract_spec_versions VALUES
	(1, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1, '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', NULL, false, 'null', NULL, NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(2, 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 1, '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', NULL, false, 'null', NULL, NULL, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.99+00'),
	(3, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1, '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', NULL, false, 'null', NULL, NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(4, 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.99+00'),
	(5, 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(6, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.99+00'),
	(7, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(8, 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(9, 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(10, 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.99+00'),
	(11, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.99+00'),
	(12, 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1, '{"enums": [], "events": [], "unions": [], "structs": [], "functions": []}', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, false, 'null', 'The Wasm has no readable contractspecv0 section: the section is missing or empty', NULL, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.99+00'),
	(13, 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1, '{"enums": [], "events": [{"doc": "", "name": "Withdrawn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "map", "prefix_topics": ["withdrawn"]}, {"doc": "", "name": "Deposited", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "map", "prefix_topics": ["deposited"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "total_assets", "inputs": [], "outputs": ["i128"]}, {"doc": "", "name": "withdraw", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "deposit", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', '2268a2d0fc5f80967a23bfc88f3d7ba95fb630b3cc76d8b115dea65aa11b3b00', NULL, false, 'null', NULL, NULL, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.99+00');


--
-- Data for Name: contract_specs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contract_specs VALUES
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', 1, true, '2026-12-29 23:45:11.99+00', '2026-12-29 23:45:11.99+00'),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', 1, true, '2026-12-29 23:45:11.99+00', '2026-12-29 23:45:11.99+00'),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '{"enums": [], "events": [{"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Transfer", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["transfer"]}, {"doc": "", "name": "Fee", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["fee"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "to_muxed_id", "type": "Option<Val>", "location": "data"}], "data_format": "map", "prefix_topics": ["mint"]}, {"doc": "", "name": "Mint", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "to", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["mint"]}, {"doc": "", "name": "Burn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["burn"]}, {"doc": "", "name": "Clawback", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Clawback", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "single", "prefix_topics": ["clawback"]}, {"doc": "", "name": "Approve", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "spender", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}, {"name": "expiration_ledger", "type": "u32", "location": "data"}], "data_format": "vec", "prefix_topics": ["approve"]}, {"doc": "", "name": "SetAdmin", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "new_admin", "type": "Address", "location": "data"}], "data_format": "single", "prefix_topics": ["set_admin"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}, {"doc": "", "name": "SetAuthorized", "params": [{"name": "admin", "type": "Address", "location": "topic"}, {"name": "id", "type": "Address", "location": "topic"}, {"name": "authorize", "type": "bool", "location": "data"}], "data_format": "single", "prefix_topics": ["set_authorized"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "allowance", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "approve", "inputs": [{"name": "from", "type": "Address"}, {"name": "spender", "type": "Address"}, {"name": "amount", "type": "i128"}, {"name": "expiration_ledger", "type": "u32"}], "outputs": []}, {"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "transfer", "inputs": [{"name": "from", "type": "Address"}, {"name": "to", "type": "MuxedAddress"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "transfer_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "burn_from", "inputs": [{"name": "spender", "type": "Address"}, {"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "decimals", "inputs": [], "outputs": ["u32"]}, {"doc": "", "name": "name", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "symbol", "inputs": [], "outputs": ["String"]}, {"doc": "", "name": "admin", "inputs": [], "outputs": ["Address"]}, {"doc": "", "name": "set_admin", "inputs": [{"name": "new_admin", "type": "Address"}], "outputs": []}, {"doc": "", "name": "authorized", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["bool"]}, {"doc": "", "name": "set_authorized", "inputs": [{"name": "id", "type": "Address"}, {"name": "authorize", "type": "bool"}], "outputs": []}, {"doc": "", "name": "mint", "inputs": [{"name": "to", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "clawback", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', 'asset', 1, true, '2026-12-29 23:45:11.99+00', '2026-12-29 23:45:11.99+00'),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', '{"enums": [], "events": [{"doc": "", "name": "Withdrawn", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "map", "prefix_topics": ["withdrawn"]}, {"doc": "", "name": "Deposited", "params": [{"name": "from", "type": "Address", "location": "topic"}, {"name": "amount", "type": "i128", "location": "data"}], "data_format": "map", "prefix_topics": ["deposited"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "balance", "inputs": [{"name": "id", "type": "Address"}], "outputs": ["i128"]}, {"doc": "", "name": "total_assets", "inputs": [], "outputs": ["i128"]}, {"doc": "", "name": "withdraw", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}, {"doc": "", "name": "deposit", "inputs": [{"name": "from", "type": "Address"}, {"name": "amount", "type": "i128"}], "outputs": []}]}', '2268a2d0fc5f80967a23bfc88f3d7ba95fb630b3cc76d8b115dea65aa11b3b00', 1, true, '2026-12-29 23:45:11.99+00', '2026-12-29 23:45:11.99+00');


--
-- Data for Name: contract_state; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contract_state VALUES
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1200, 'Admin', '"GASXF7MMYSOQC7FRAWN7NCN7U7Y2CXZXNZ66PTRTDBU3IAC5P7H4KTRC"', 'AAAAEAAAAAEAAAABAAAADwAAAAVBZG1pbgAAAA==', 'AAAAEgAAAAAAAAAAJXL9jMSdAXyxBZv2ib+n8aFfN259584zGGm0AF1/z8U=', 0, 1200, '2026-12-29 23:45:11.736+00', 1),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1200, 'Savers', '0', 'AAAAEAAAAAEAAAABAAAADwAAAAZTYXZlcnMAAA==', 'AAAAAwAAAAA=', 1, 1200, '2026-12-29 23:45:11.736+00', 2),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1200, 'Token', '"CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"', 'AAAAEAAAAAEAAAABAAAADwAAAAVUb2tlbgAAAA==', 'AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', 2, 1200, '2026-12-29 23:45:11.736+00', 3),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1200, 'TotalAssets', '"0"', 'AAAAEAAAAAEAAAABAAAADwAAAAtUb3RhbEFzc2V0cwA=', 'AAAACgAAAAAAAAAAAAAAAAAAAAA=', 3, 1200, '2026-12-29 23:45:11.736+00', 4),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 1200, '', 'null', '', '', 0, 1200, '2026-12-29 23:45:11.736+00', 5),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, 'METADATA', '{"name": "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL", "symbol": "USDC", "decimal": 7}', 'AAAADwAAAAhNRVRBREFUQQ==', 'AAAAEQAAAAEAAAADAAAADwAAAAdkZWNpbWFsAAAAAAMAAAAHAAAADwAAAARuYW1lAAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAAAAAADwAAAAZzeW1ib2wAAAAAAA4AAAAEVVNEQw==', 0, 1200, '2026-12-29 23:45:11.736+00', 6),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, 'METADATA', '{"name": "Simulated Star", "symbol": "STAR", "decimal": 18}', 'AAAADwAAAAhNRVRBREFUQQ==', 'AAAAEQAAAAEAAAADAAAADwAAAAdkZWNpbWFsAAAAAAMAAAASAAAADwAAAARuYW1lAAAADgAAAA5TaW11bGF0ZWQgU3RhcgAAAAAADwAAAAZzeW1ib2wAAAAAAA4AAAAEU1RBUg==', 0, 1200, '2026-12-29 23:45:11.736+00', 7),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1200, '', 'null', '', '', 0, 1200, '2026-12-29 23:45:11.736+00', 8),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1200, '0', '"CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"', 'AAAAAwAAAAA=', 'AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==', 0, 1200, '2026-12-29 23:45:11.736+00', 9),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1200, '1', '"CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"', 'AAAAAwAAAAE=', 'AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', 1, 1200, '2026-12-29 23:45:11.736+00', 10),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 1200, 'Metadata', '{"name": "Simulated Comets", "symbol": "COMET", "base_uri": "https://example.org/comets/"}', 'AAAAEAAAAAEAAAABAAAADwAAAAhNZXRhZGF0YQ==', 'AAAAEQAAAAEAAAADAAAADwAAAAhiYXNlX3VyaQAAAA4AAAAbaHR0cHM6Ly9leGFtcGxlLm9yZy9jb21ldHMvAAAAAA8AAAAEbmFtZQAAAA4AAAAQU2ltdWxhdGVkIENvbWV0cwAAAA8AAAAGc3ltYm9sAAAAAAAOAAAABUNPTUVUAAAA', 0, 1200, '2026-12-29 23:45:11.736+00', 11),
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 1200, '', 'null', '', '', 0, 1200, '2026-12-29 23:45:11.736+00', 12),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1200, '', 'null', '', '', 0, 1200, '2026-12-29 23:45:11.736+00', 13),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1200, 'TokenA', '"CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"', 'AAAAEAAAAAEAAAABAAAADwAAAAZUb2tlbkEAAA==', 'AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==', 0, 1200, '2026-12-29 23:45:11.736+00', 14),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1200, 'TokenB', '"CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"', 'AAAAEAAAAAEAAAABAAAADwAAAAZUb2tlbkIAAA==', 'AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', 1, 1200, '2026-12-29 23:45:11.736+00', 15),
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1200, 'Config', '{"bonus_bps": 100, "decay_rate_bps": 100, "high_rep_threshold": 80, "min_discount_rate_bps": 50}', 'AAAAEAAAAAEAAAABAAAADwAAAAZDb25maWcAAA==', 'AAAAEQAAAAEAAAAEAAAADwAAAAlib251c19icHMAAAAAAAADAAAAZAAAAA8AAAAOZGVjYXlfcmF0ZV9icHMAAAAAAAMAAABkAAAADwAAABJoaWdoX3JlcF90aHJlc2hvbGQAAAAAAAMAAABQAAAADwAAABVtaW5fZGlzY291bnRfcmF0ZV9icHMAAAAAAAADAAAAMg==', 0, 1200, '2026-12-29 23:45:11.736+00', 16),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, 'METADATA', '{"name": "native", "symbol": "native", "decimal": 7}', 'AAAADwAAAAhNRVRBREFUQQ==', 'AAAAEQAAAAEAAAADAAAADwAAAAdkZWNpbWFsAAAAAAMAAAAHAAAADwAAAARuYW1lAAAADgAAAAZuYXRpdmUAAAAAAA8AAAAGc3ltYm9sAAAAAAAOAAAABm5hdGl2ZQAA', 0, 1200, '2026-12-29 23:45:11.736+00', 17),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1207, 'Admin', '"GASXF7MMYSOQC7FRAWN7NCN7U7Y2CXZXNZ66PTRTDBU3IAC5P7H4KTRC"', 'AAAAEAAAAAEAAAABAAAADwAAAAVBZG1pbgAAAA==', 'AAAAEgAAAAAAAAAAJXL9jMSdAXyxBZv2ib+n8aFfN259584zGGm0AF1/z8U=', 0, 1207, '2026-12-29 23:45:11.736+00', 18),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1207, 'Savers', '1', 'AAAAEAAAAAEAAAABAAAADwAAAAZTYXZlcnMAAA==', 'AAAAAwAAAAE=', 1, 1207, '2026-12-29 23:45:11.736+00', 19),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1207, 'Token', '"CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"', 'AAAAEAAAAAEAAAABAAAADwAAAAVUb2tlbgAAAA==', 'AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', 2, 1207, '2026-12-29 23:45:11.736+00', 20),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1207, 'TotalAssets', '"681100000"', 'AAAAEAAAAAEAAAABAAAADwAAAAtUb3RhbEFzc2V0cwA=', 'AAAACgAAAAAAAAAAAAAAACiYwuA=', 3, 1207, '2026-12-29 23:45:11.736+00', 21);


--
-- Data for Name: deleted_rows; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: entry_changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_changes VALUES
	(1200, 'AAAABgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsAAAABQAAAAB', 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABAWG5vtFrdkiKoFnsZRT1kROGdE+ge9l1QRDKWtPSj7AAAAAUAAAAAQAAABMAAAAAImii0PxfgJZ6I7/Ijz17qV+2MLPMdtixFd6mWqEbOwAAAAABAAAABAAAABAAAAABAAAAAQAAAA8AAAAFQWRtaW4AAAAAAAASAAAAAAAAAAAlcv2MxJ0BfLEFm/aJv6fxoV83bn3nzjMYabQAXX/PxQAAABAAAAABAAAAAQAAAA8AAAAGU2F2ZXJzAAAAAAADAAAAAAAAABAAAAABAAAAAQAAAA8AAAAFVG9rZW4AAAAAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEAAAAAEAAAABAAAADwAAAAtUb3RhbEFzc2V0cwAAAAAKAAAAAAAAAAAAAAAAAAAAAA=='),
	(1200, 'AAAABgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQAAABAAAAABAAAAAQAAAA8AAAALQWxsVG9rZW5WZWMAAAAAAQ==', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0AAAAQAAAAAQAAAAEAAAAPAAAAC0FsbFRva2VuVmVjAAAAAAEAAAAQAAAAAQAAAAIAAAASAAAAAX0jezQeb0wLvY2RuT0OrvqXBIyEIKjRlKiuZ7R6COFJAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA=='),
	(1200, 'AAAABgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQAAABQAAAAB', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0AAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAAA'),
	(1200, 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABQAAAAB', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAAUAAAAAQAAABMAAAABAAAAAQAAAAEAAAAPAAAACE1FVEFEQVRBAAAAEQAAAAEAAAADAAAADwAAAAdkZWNpbWFsAAAAAAMAAAAHAAAADwAAAARuYW1lAAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAAAAAADwAAAAZzeW1ib2wAAAAAAA4AAAAEVVNEQw=='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnwAAAABAAAACgAAAAAAAANPrZSGJzGqAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAABAAAACgAAAAAAAABx6uwNQK2dAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzYAAAABAAAACgAAAAAAAACABKxoIXx4AAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBEAAAABAAAACgAAAAAAAAe8vfEMG5DAAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNsAAAABAAAACgAAAAAAAAGZ1VMn7S7pAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjIAAAABAAAACgAAAAAAAADMbUbPVS3NAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAABAAAACgAAAAAAAAFkuGxm6t4xAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlEAAAABAAAACgAAAAAAAAZy1gbweaXHAAA='),
	(1200, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABQAAAAB', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAABAAAAAQAAAA8AAAAITUVUQURBVEEAAAARAAAAAQAAAAMAAAAPAAAAB2RlY2ltYWwAAAAAAwAAABIAAAAPAAAABG5hbWUAAAAOAAAADlNpbXVsYXRlZCBTdGFyAAAAAAAPAAAABnN5bWJvbAAAAAAADgAAAARTVEFS'),
	(1200, 'AAAABgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQAAABQAAAAB', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9KprkAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAAA'),
	(1200, 'AAAABgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAgAAABQAAAAB', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gIAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAABAAAAAgAAAAMAAAAAAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAAMAAAABAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg=='),
	(1200, 'AAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABQAAAAB', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABRJniJblUiFlC5QvPRaX4m/mkXXpTIb7mwDk6TH4aZhgAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAABAAAAAQAAABAAAAABAAAAAQAAAA8AAAAITWV0YWRhdGEAAAARAAAAAQAAAAMAAAAPAAAACGJhc2VfdXJpAAAADgAAABtodHRwczovL2V4YW1wbGUub3JnL2NvbWV0cy8AAAAADwAAAARuYW1lAAAADgAAABBTaW11bGF0ZWQgQ29tZXRzAAAADwAAAAZzeW1ib2wAAAAAAA4AAAAFQ09NRVQAAAA='),
	(1200, 'AAAABgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQAAABQAAAAB', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAkAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAAA'),
	(1200, 'AAAABgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJwAAAA8AAAAGQ09ORklHAAAAAAAB', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5CcAAAAPAAAABkNPTkZJRwAAAAAAAQAAABEAAAABAAAAAgAAAA8AAAAHdG9rZW5fYQAAAAASAAAAAX0jezQeb0wLvY2RuT0OrvqXBIyEIKjRlKiuZ7R6COFJAAAADwAAAAd0b2tlbl9iAAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4='),
	(1200, 'AAAABgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJwAAABQAAAAB', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5CcAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAAA'),
	(1200, 'AAAABgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABQAAAAB', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rkAAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAABAAAAAgAAABAAAAABAAAAAQAAAA8AAAAGVG9rZW5BAAAAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAEAAAAAEAAAABAAAADwAAAAZUb2tlbkIAAAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4='),
	(1200, 'AAAABgAAAAH7UsvijXmlvFSg3zB0V9diGvcN9/Quzi4lUxEF3GOXjgAAABQAAAAB', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAAB+1LL4o15pbxUoN8wdFfXYhr3Dff0Ls4uJVMRBdxjl44AAAAUAAAAAQAAABMAAAAAOHTCZSxhA3Vc7XQIPCdrPgHy2wNTXa8jt31YilpA/kMAAAABAAAAAQAAABAAAAABAAAAAQAAAA8AAAAGQ29uZmlnAAAAAAARAAAAAQAAAAQAAAAPAAAACWJvbnVzX2JwcwAAAAAAAAMAAABkAAAADwAAAA5kZWNheV9yYXRlX2JwcwAAAAAAAwAAAGQAAAAPAAAAEmhpZ2hfcmVwX3RocmVzaG9sZAAAAAAAAwAAAFAAAAAPAAAAFW1pbl9kaXNjb3VudF9yYXRlX2JwcwAAAAAAAAMAAAAy'),
	(1200, 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABQAAAAB', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'contractData', '2026-01-01 00:00:05+00', 'AAAABgAAAAAAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAAUAAAAAQAAABMAAAABAAAAAQAAAAEAAAAPAAAACE1FVEFEQVRBAAAAEQAAAAEAAAADAAAADwAAAAdkZWNpbWFsAAAAAAMAAAAHAAAADwAAAARuYW1lAAAADgAAAAZuYXRpdmUAAAAAAA8AAAAGc3ltYm9sAAAAAAAOAAAABm5hdGl2ZQAA'),
	(1201, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:10+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNsAAAABAAAACgAAAAAAAAFcW7nh8AF5QAA='),
	(1201, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:10+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjIAAAABAAAACgAAAAAAAAEJ5uAVUls8wAA='),
	(1201, 'AAAABgAAAAH7UsvijXmlvFSg3zB0V9diGvcN9/Quzi4lUxEF3GOXjgAAABAAAAABAAAAAgAAAA8AAAAHSW52b2ljZQAAAAAFAAAAAAAAD6EAAAAB', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 'contractData', '2026-01-01 00:00:10+00', 'AAAABgAAAAAAAAAB+1LL4o15pbxUoN8wdFfXYhr3Dff0Ls4uJVMRBdxjl44AAAAQAAAAAQAAAAIAAAAPAAAAB0ludm9pY2UAAAAABQAAAAAAAA+hAAAAAQAAABEAAAABAAAADgAAAA8AAAAGYW1vdW50AAAAAAAKAAAAAAAAAAAAAAAMn51lYAAAAA8AAAANYW1vdW50X2Z1bmRlZAAAAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAthbW91bnRfcGFpZAAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAANZGlzY291bnRfcmF0ZQAAAAAAAAMAAAB9AAAADwAAAAhkdWVfZGF0ZQAAAANpVbmgAAAADwAAAApmcmVlbGFuY2VyAAAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAA8AAAAJZnVuZGVkX2F0AAAAAAAAAQAAAA8AAAAGZnVuZGVyAAAAAAABAAAADwAAAAJpZAAAAAAABQAAAAAAAA+hAAAADwAAAAVwYXllcgAAAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++ytAAAADwAAAA1yZWZlcnJhbF9jb2RlAAAAAAAAEAAAAAEAAAABAAAADwAAAAROb25lAAAADwAAAAZzdGF0dXMAAAAAABAAAAABAAAAAQAAAA8AAAAHUGVuZGluZwAAAAAPAAAAFHN1Ym1pdHRlcl9yZXB1dGF0aW9uAAAAAwAAADIAAAAPAAAABXRva2VuAAAAAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA=='),
	(1202, 'AAAABgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQAAABAAAAABAAAAAgAAAA8AAAAFTWF0Y2gAAAAAAAAFAAAAAAAAD6AAAAAB', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'contractData', '2026-01-01 00:00:15+00', 'AAAABgAAAAAAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9KprkAAAAQAAAAAQAAAAIAAAAPAAAABU1hdGNoAAAAAAAABQAAAAAAAA+gAAAAAQAAABEAAAABAAAACwAAAA8AAAAPY29udmVyc2lvbl9yYXRlAAAAAAEAAAAPAAAADmNyZWF0ZWRfbGVkZ2VyAAAAAAADAAAEsgAAAA8AAAAHZ2FtZV9pZAAAAAAOAAAACGcwMDAwMzM0AAAADwAAAAJpZAAAAAAABQAAAAAAAA+gAAAADwAAAAhwbGF0Zm9ybQAAABAAAAABAAAAAQAAAA8AAAAHTGljaGVzcwAAAAAPAAAAB3BsYXllcjEAAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAAPAAAAB3BsYXllcjIAAAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkEAAAAPAAAACHJlZmVycmVyAAAAAQAAAA8AAAAMc3Rha2VfYW1vdW50AAAACgAAAAAAAAAAAAAAADDgNQAAAAAPAAAABXRva2VuAAAAAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAAHdG9rZW5fYgAAAAAB'),
	(1203, 'AAAABgAAAAH7UsvijXmlvFSg3zB0V9diGvcN9/Quzi4lUxEF3GOXjgAAABAAAAABAAAAAgAAAA8AAAAHSW52b2ljZQAAAAAFAAAAAAAAD6EAAAAB', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 'contractData', '2026-01-01 00:00:20+00', 'AAAABgAAAAAAAAAB+1LL4o15pbxUoN8wdFfXYhr3Dff0Ls4uJVMRBdxjl44AAAAQAAAAAQAAAAIAAAAPAAAAB0ludm9pY2UAAAAABQAAAAAAAA+hAAAAAQAAABEAAAABAAAADgAAAA8AAAAGYW1vdW50AAAAAAAKAAAAAAAAAAAAAAAMn51lYAAAAA8AAAANYW1vdW50X2Z1bmRlZAAAAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAthbW91bnRfcGFpZAAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAANZGlzY291bnRfcmF0ZQAAAAAAAAMAAAB9AAAADwAAAAhkdWVfZGF0ZQAAAANpVbmgAAAADwAAAApmcmVlbGFuY2VyAAAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAA8AAAAJZnVuZGVkX2F0AAAAAAAAAQAAAA8AAAAGZnVuZGVyAAAAAAABAAAADwAAAAJpZAAAAAAABQAAAAAAAA+hAAAADwAAAAVwYXllcgAAAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++ytAAAADwAAAA1yZWZlcnJhbF9jb2RlAAAAAAAAEAAAAAEAAAABAAAADwAAAAROb25lAAAADwAAAAZzdGF0dXMAAAAAABAAAAABAAAAAQAAAA8AAAAJQ2FuY2VsbGVkAAAAAAAADwAAABRzdWJtaXR0ZXJfcmVwdXRhdGlvbgAAAAMAAAAyAAAADwAAAAV0b2tlbgAAAAAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwg='),
	(1204, 'AAAABgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQAAABAAAAABAAAAAgAAAA8AAAAFTWF0Y2gAAAAAAAAFAAAAAAAAD6EAAAAB', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'contractData', '2026-01-01 00:00:25+00', 'AAAABgAAAAAAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9KprkAAAAQAAAAAQAAAAIAAAAPAAAABU1hdGNoAAAAAAAABQAAAAAAAA+hAAAAAQAAABEAAAABAAAACwAAAA8AAAAPY29udmVyc2lvbl9yYXRlAAAAAAEAAAAPAAAADmNyZWF0ZWRfbGVkZ2VyAAAAAAADAAAEtAAAAA8AAAAHZ2FtZV9pZAAAAAAOAAAACGcwMDAwMzM1AAAADwAAAAJpZAAAAAAABQAAAAAAAA+hAAAADwAAAAhwbGF0Zm9ybQAAABAAAAABAAAAAQAAAA8AAAAHTGljaGVzcwAAAAAPAAAAB3BsYXllcjEAAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAAPAAAAB3BsYXllcjIAAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAAPAAAACHJlZmVycmVyAAAAAQAAAA8AAAAMc3Rha2VfYW1vdW50AAAACgAAAAAAAAAAAAAAAHWYEKAAAAAPAAAABXRva2VuAAAAAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAAHdG9rZW5fYgAAAAAB'),
	(1207, 'AAAABgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAE=', 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 'contractData', '2026-01-01 00:00:40+00', 'AAAABgAAAAAAAAABAWG5vtFrdkiKoFnsZRT1kROGdE+ge9l1QRDKWtPSj7AAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnwAAAABAAAACgAAAAAAAAAAAAAAACiYwuA='),
	(1207, 'AAAABgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsAAAABQAAAAB', 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 'contractData', '2026-01-01 00:00:40+00', 'AAAABgAAAAAAAAABAWG5vtFrdkiKoFnsZRT1kROGdE+ge9l1QRDKWtPSj7AAAAAUAAAAAQAAABMAAAAAImii0PxfgJZ6I7/Ijz17qV+2MLPMdtixFd6mWqEbOwAAAAABAAAABAAAABAAAAABAAAAAQAAAA8AAAAFQWRtaW4AAAAAAAASAAAAAAAAAAAlcv2MxJ0BfLEFm/aJv6fxoV83bn3nzjMYabQAXX/PxQAAABAAAAABAAAAAQAAAA8AAAAGU2F2ZXJzAAAAAAADAAAAAQAAABAAAAABAAAAAQAAAA8AAAAFVG9rZW4AAAAAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEAAAAAEAAAABAAAADwAAAAtUb3RhbEFzc2V0cwAAAAAKAAAAAAAAAAAAAAAAKJjC4A=='),
	(1207, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:40+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNsAAAABAAAACgAAAAAAAAFf7O4qpY3vgAA='),
	(1207, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:40+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAABAAAACgAAAAAAAAFhJzgeNVG6wAA='),
	(1208, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:45+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzYAAAABAAAACgAAAAAAAACOGGQDb8nTgAA='),
	(1208, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:45+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNsAAAABAAAACgAAAAAAAAFR2TaPV0CUAAA='),
	(1210, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:55+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAABAAAACgAAAAAAAABh+BzsrWIbgAA='),
	(1210, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:00:55+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlEAAAABAAAACgAAAAAAAAaCyNYRDPFIgAA='),
	(1211, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:01:00+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzYAAAABAAAACgAAAAAAAAFn+hWRkYpjgAA='),
	(1211, 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAAE=', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'contractData', '2026-01-01 00:01:00+00', 'AAAABgAAAAAAAAABDKgeLdknwmzvnd8bgMmBSiWTYpROMS4da+0caD+kqDYAAAAQAAAAAQAAAAIAAAAPAAAAB0JhbGFuY2UAAAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBEAAAABAAAACgAAAAAAAAbi3D99+dAwAAA=');


--
-- Data for Name: escrow_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.escrow_events VALUES
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005162550710272-0000000000', 'match', 1202, '2026-01-01 00:00:15+00', '9fff986e7a88d7d691ee788ae1e238c2b8d9b042f276b8a145219f1af5a180bc', '"0x6e756c20002c2071756f7465202720616e64205c4e097461620a"', 25),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005166845681664-0000000003', 'player:snapshot', 1203, '2026-01-01 00:00:20+00', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', '["GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "0", "820000000"]', 26),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005171140644864-0000000004', 'player:snapshot', 1204, '2026-01-01 00:00:25+00', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', '["GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "0", "820000000"]', 27),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005192615501824-0000000000', 'player', 1209, '2026-01-01 00:00:50+00', '9ff057ad2f748c3c4fc0e746e2f891f5df5b3abf22c0fd01371a6e443127baa7', '4294967295', 28),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005192615510016-0000000003', 'player:snapshot', 1209, '2026-01-01 00:00:50+00', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', '["GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "0", "1972900000"]', 29),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005201205428224-0000000004', 'player:snapshot', 1211, '2026-01-01 00:01:00+00', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', '["GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "0", "1972900000"]', 30);


--
-- Data for Name: escrow_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.escrow_totals VALUES
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 17, 33);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES
	('0000005153960755200-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAC7wo=', '"192266"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "192266"}}}', 'bb0efc2205c0290aa65df41c9d091cf40395476fdd7e33708222dbb966f84d11', true, '0000005153960755200-0000000000', false, false, 1, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACNNk=', '"144601"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "144601"}}}', '6b58a6df10b042ca2b6c0b2f82cd66ff013bab7243f40435b4f660832b8ef114', true, '0000005153960755200-0000000001', false, false, 2, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0="]', '["fee", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAC4XM=', '"188787"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "188787"}}}', '1635d1929e1a23636e519751afc5cfa8569ec58309eb53ad37cdf1764162f211', true, '0000005153960755200-0000000002', false, false, 3, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABJsI=', '"75458"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "75458"}}}', 'fafcef411fab8af735aa81a1d1aecc2abd188e0bacd11cbbdafa93ad9e32ccd2', true, '0000005153960755200-0000000003', false, false, 4, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAoCc=', '"40999"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "40999"}}}', 'e7b9c0ecafcfa5de739476f33d1407b01a092f13c37086dfb812fd87e188869a', true, '0000005153960755200-0000000004', false, false, 5, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABcFg=', '"94296"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "94296"}}}', 'e1fcde24a7f901d1a97cc7092ed9761708ad34fbefa358d5e19658f9e313ede8', true, '0000005153960755200-0000000005', false, false, 6, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACCys=', '"133931"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "133931"}}}', '2449f363d0a83839428723bee27af1e19ecd4e90a99c1c5e569fa8cf43960dfa', true, '0000005153960755200-0000000006', false, false, 7, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000007', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAXNw=', '"23772"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "23772"}}}', 'cce91e48ef4dcab37355d5f200de53d3a1935f6fe5e90e4acc213acdc4148205', true, '0000005153960755200-0000000007', false, false, 8, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000008', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACpL4=', '"173246"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "173246"}}}', '56474a8a479d481b939c63d8ba4ad99c9e17012308b01864d165e5a545941abe', true, '0000005153960755200-0000000008', false, false, 9, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000009', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACBBI=', '"132114"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "132114"}}}', '8a43a7a162a50e488c1f38ed5957c2ba00c08b1d9bf1d447994cee69e55c9cc5', true, '0000005153960755200-0000000009', false, false, 10, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000010', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACWEM=', '"153667"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "153667"}}}', 'b679c5773756d9f04bf1eb053cb27d5e400a4b1fa7b5eed12b0f4271a0fc9e96', true, '0000005153960755200-0000000010', false, false, 11, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000011', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAB4yg=', '"123688"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "123688"}}}', '5aa4709d283c667e81fbf4db4d8b9b6f4f2765c729129ea15a47f849cab64629', true, '0000005153960755200-0000000011', false, false, 12, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000012', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABL/Q=', '"77812"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "77812"}}}', '9d34beb14a89ae2e178b96309b316697e79e5dedf411960e89b7d2f40c991829', true, '0000005153960755200-0000000012', false, false, 13, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000013', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["fee", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACEYA=', '"135552"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "135552"}}}', '8b5ba67d897ff7a161b094a9dd697ed4f6a1d36fcccb87de8d7b3cb81fa4323a', true, '0000005153960755200-0000000013', false, false, 14, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000014', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABhGU=', '"99429"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "99429"}}}', 'fbe6ecf42704bcc5843bd6fbcf47a96008483b72ca2d54c61211a8291aca43f8', true, '0000005153960755200-0000000014', false, false, 15, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000015', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAADAb0=', '"197053"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "197053"}}}', '8a02821f65332b03fefaebf29d553c1c8cb090a0f6d90fc55e301f6d8403f6a6', true, '0000005153960755200-0000000015', false, false, 16, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000016', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["fee", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABbCA=', '"93216"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "93216"}}}', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', true, '0000005153960755200-0000000016', false, false, 17, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000017', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["fee", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABl8A=', '"104384"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "104384"}}}', '6e8d48c80c3610afa5b7dd16612d19275a561fd07cf86180f248af5ff178e7d0', true, '0000005153960755200-0000000017', false, false, 18, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000018', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAC6nY=', '"191094"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "191094"}}}', '605901ba732c6dffe6d199b3fa6238ebb55501961ee9684f624b1a2fb7e00882', true, '0000005153960755200-0000000018', false, false, 19, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000019', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACcys=', '"160555"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "160555"}}}', 'febfa5cdb930cdb20a05645086a276757b6b48d5508857eead09743ad468533d', true, '0000005153960755200-0000000019', false, false, 20, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000020', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAASw=', '"300"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "300"}}}', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', true, '0000005153960755200-0000000020', false, false, 21, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000021', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "100"}}}', 'c87b7522e01c8568d3d312703924c39df82b4afaab6d80c48a18775ad8b37712', true, '0000005153960755200-0000000021', false, false, 22, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000022', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACADY=', '"131126"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "131126"}}}', '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005153960755200-0000000022', false, false, 23, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000023', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAp4Q=', '"42884"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "42884"}}}', '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005153960755200-0000000023', false, false, 24, '2026-12-29 23:45:11.126+00'),
	('0000005153960755200-0000000024', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAADBqw=', '"198316"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "198316"}}}', 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', true, '0000005153960755200-0000000024', false, false, 25, '2026-12-29 23:45:11.126+00'),
	('0000005153960771584-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs="]', '["mint", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'mint', 'AAAACgAAAAAAAAGZ1VMn7S7pAAA=', '"7560090000000000000000"', NULL, 'fafcef411fab8af735aa81a1d1aecc2abd188e0bacd11cbbdafa93ad9e32ccd2', true, '0000005153960771584-0000000000', false, false, 26, '2026-12-29 23:45:11.126+00'),
	('0000005153960775680-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["mint", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'mint', 'AAAACn////////////////////8=', '"170141183460469231731687303715884105727"', NULL, 'e04421b478b537a126882cfd56d30f1e7c4a786c3157e9bf43507146a10d8581', true, '0000005153960775680-0000000000', false, false, 27, '2026-12-29 23:45:11.126+00'),
	('0000005153960779776-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["mint", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'mint', 'AAAACgAAAAAAAABx6uwNQK2dAAA=', '"2101410000000000000000"', NULL, 'e7b9c0ecafcfa5de739476f33d1407b01a092f13c37086dfb812fd87e188869a', true, '0000005153960779776-0000000000', false, false, 28, '2026-12-29 23:45:11.126+00'),
	('0000005153960783872-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["mint", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'mint', 'AAAACgAAAAAAAAZy1gbweaXHAAA=', '"30452550000000000000000"', NULL, 'e1fcde24a7f901d1a97cc7092ed9761708ad34fbefa358d5e19658f9e313ede8', true, '0000005153960783872-0000000000', false, false, 29, '2026-12-29 23:45:11.126+00'),
	('0000005153960787968-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["mint", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'mint', 'AAAACgAAAAAAAAFkuGxm6t4xAAA=', '"6580330000000000000000"', NULL, '2449f363d0a83839428723bee27af1e19ecd4e90a99c1c5e569fa8cf43960dfa', true, '0000005153960787968-0000000000', false, false, 30, '2026-12-29 23:45:11.126+00'),
	('0000005153960792064-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnw="]', '["mint", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"]', 'mint', 'AAAACgAAAAAAAANPrZSGJzGqAAA=', '"15636900000000000000000"', NULL, 'cce91e48ef4dcab37355d5f200de53d3a1935f6fe5e90e4acc213acdc4148205', true, '0000005153960792064-0000000000', false, false, 31, '2026-12-29 23:45:11.126+00'),
	('0000005153960796160-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAADQAAAAP/AP4A"]', '["mint", "0xff00fe"]', 'mint', 'AAAACgAAAAAAAAZy1gbweaXHAAA=', '"30452550000000000000000"', NULL, 'a953900a465ab2f26b520e8b44f5217185aa15243ae7f1a49a73c6879676f655', true, '0000005153960796160-0000000000', false, false, 32, '2026-12-29 23:45:11.126+00'),
	('0000005153960800256-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAAEgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAAQ==', 'null', NULL, '78a3bc1a53e340ad25994838833b61f0aee83f47c5d0807b3d4d6983f17a6202', true, '0000005153960800256-0000000000', false, false, 33, '2026-12-29 23:45:11.126+00'),
	('0000005153960804352-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["mint", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'mint', 'AAAACgAAAAAAAADMbUbPVS3NAAA=', '"3771010000000000000000"', NULL, '56474a8a479d481b939c63d8ba4ad99c9e17012308b01864d165e5a545941abe', true, '0000005153960804352-0000000000', false, false, 34, '2026-12-29 23:45:11.126+00'),
	('0000005153960808448-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["mint", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'mint', 'AAAACgAAAAAAAACABKxoIXx4AAA=', '"2361520000000000000000"', NULL, '8a43a7a162a50e488c1f38ed5957c2ba00c08b1d9bf1d447994cee69e55c9cc5', true, '0000005153960808448-0000000000', false, false, 35, '2026-12-29 23:45:11.126+00'),
	('0000005153960812544-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARtaW50", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["mint", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'mint', 'AAAACgAAAAAAAAe8vfEMG5DAAAA=', '"36538240000000000000000"', NULL, 'b679c5773756d9f04bf1eb053cb27d5e400a4b1fa7b5eed12b0f4271a0fc9e96', true, '0000005153960812544-0000000000', false, false, 36, '2026-12-29 23:45:11.126+00'),
	('0000005153960816640-0000000000', 'CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADgAAAA9Tb3Jvc3dhcEZhY3RvcnkA", "AAAADwAAAAhuZXdfcGFpcg=="]', '["SoroswapFactory", "new_pair"]', 'SoroswapFactory', 'AAAAEQAAAAEAAAAEAAAADwAAABBuZXdfcGFpcnNfbGVuZ3RoAAAAAwAAAAEAAAAPAAAABHBhaXIAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAADwAAAAd0b2tlbl8wAAAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAAPAAAAB3Rva2VuXzEAAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', '{"pair": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "token_0": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "token_1": "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "new_pairs_length": 1}', NULL, '5aa4709d283c667e81fbf4db4d8b9b6f4f2765c729129ea15a47f849cab64629', true, '0000005153960816640-0000000000', false, false, 37, '2026-12-29 23:45:11.126+00'),
	('0000005153960820736-0000000000', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAhhZGRfcG9vbA==", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4="]', '["add_pool", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"]]', 'add_pool', 'AAAAEAAAAAEAAAAEAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAAA8AAAAIY29uc3RhbnQAAAANAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAEAAAABAAAAAwAAAB4=', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "constant", "0x0000000000000000000000000000000000000000000000000000000000000000", [30]]', NULL, '9d34beb14a89ae2e178b96309b316697e79e5dedf411960e89b7d2f40c991829', true, '0000005153960820736-0000000000', false, false, 38, '2026-12-29 23:45:11.126+00'),
	('0000005153960824832-0000000000', 'CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAxwb29sX2NyZWF0ZWQ="]', '["pool_created"]', 'pool_created', 'AAAAEQAAAAEAAAAFAAAADwAAAANmZWUAAAAAAwAAC7gAAAAPAAAADHBvb2xfYWRkcmVzcwAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAkAAAAPAAAADHRpY2tfc3BhY2luZwAAAAQAAAA8AAAADwAAAAZ0b2tlbjAAAAAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAAPAAAABnRva2VuMQAAAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', '{"fee": 3000, "token0": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "token1": "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "pool_address": "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4", "tick_spacing": 60}', NULL, '8b5ba67d897ff7a161b094a9dd697ed4f6a1d36fcccb87de8d7b3cb81fa4323a', true, '0000005153960824832-0000000000', false, false, 39, '2026-12-29 23:45:11.126+00'),
	('0000005153960828928-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAABf//////////", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "18446744073709551615", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAA90OPgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDQ5NzkAAA==', '{"amount": "1037100000", "to_muxed_id": "order 4979"}', NULL, 'aa20eaf3bca95bbf736853c63a27c630e7666924d232a4de6b32ad0da6333928', true, '0000005153960828928-0000000000', false, false, 40, '2026-12-29 23:45:11.126+00'),
	('0000005153960833024-0000000000', 'CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADgAAAAZjcmVhdGUAAA==", "AAAADgAAAA5saXF1aWRpdHlfcG9vbAAA"]', '["create", "liquidity_pool"]', 'create', 'AAAAEgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJw==', '"CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA"', NULL, 'fbe6ecf42704bcc5843bd6fbcf47a96008483b72ca2d54c61211a8291aca43f8', true, '0000005153960833024-0000000000', false, false, 41, '2026-12-29 23:45:11.126+00'),
	('0000005153960837120-0000000000', 'CABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANMT0cA", "AAAADwAAAAhORVdfUE9PTA=="]', '["LOG", "NEW_POOL"]', 'LOG', 'AAAAEQAAAAEAAAACAAAADwAAAAZjYWxsZXIAAAAAABIAAAABAy+XcBMWhYSRNdrL1QGBMq1+XgWOMN2H1QWS0QvXUjcAAAAPAAAABHBvb2wAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZN', '{"pool": "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG", "caller": "CABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A"}', NULL, '8a02821f65332b03fefaebf29d553c1c8cb090a0f6d90fc55e301f6d8403f6a6', true, '0000005153960837120-0000000000', false, false, 42, '2026-12-29 23:45:11.126+00'),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAABBjb25zZWN1dGl2ZV9taW50", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["consecutive_mint", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'consecutive_mint', 'AAAAEQAAAAEAAAACAAAADwAAAA1mcm9tX3Rva2VuX2lkAAAAAAAAAwAAD6AAAAAPAAAAC3RvX3Rva2VuX2lkAAAAAAMAAA+r', '{"to_token_id": 4011, "from_token_id": 4000}', NULL, '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', true, '0000005153960841216-0000000000', false, false, 43, '2026-12-29 23:45:11.126+00'),
	('0000005153960845312-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQ==", "AAAADQAAAAP/AP4A", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4", "0xff00fe", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABI8uzfs=', '"19582078459"', NULL, '15119d6484438ba4f2f3cb3272721d986916addd843d3e16c79807b4cbf6e509', true, '0000005153960845312-0000000000', false, false, 44, '2026-12-29 23:45:11.126+00'),
	('0000005153960861696-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAOxqdgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDQ5NzkAAA==', '{"amount": "247900000", "to_muxed_id": "order 4979"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "247900000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 4979"}}}', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', true, '0000005153960861696-0000000000', false, false, 45, '2026-12-29 23:45:11.126+00'),
	('0000005153960861697-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAA90OPgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDQ5NzkAAA==', '{"amount": "1037100000", "to_muxed_id": "order 4979"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "1037100000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 4979"}}}', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', true, '0000005153960861697-0000000000', false, false, 46, '2026-12-29 23:45:11.126+00'),
	('0000005153960861698-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAABo+oS1gAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDQ5NzkAAA==', '{"amount": "112719900000", "to_muxed_id": "order 4979"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "112719900000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 4979"}}}', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', true, '0000005153960861698-0000000000', false, false, 47, '2026-12-29 23:45:11.126+00'),
	('0000005153960865792-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4=", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAAm6PAAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDc3NzUAAA==', '{"amount": "10200000", "to_muxed_id": "order 7775"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "10200000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 7775"}}}', 'c87b7522e01c8568d3d312703924c39df82b4afaab6d80c48a18775ad8b37712', true, '0000005153960865792-0000000000', false, false, 48, '2026-12-29 23:45:11.126+00'),
	('0000005153960869888-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAACyY4MY=', '"748216518"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "748216518"}}}', '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005153960869888-0000000000', false, false, 49, '2026-12-29 23:45:11.126+00'),
	('0000005153960869888-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAuV1O8=', '"194368751"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "194368751"}}}', '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005153960869888-0000000001', false, false, 50, '2026-12-29 23:45:11.126+00'),
	('0000005153960869888-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAALJjgxgAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAAAAAAAAAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAC5XU7wAAAA8AAAACdG8AAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB', '{"to": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "amount_0_in": "748216518", "amount_1_in": "0", "amount_0_out": "0", "amount_1_out": "194368751"}', NULL, '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005153960869888-0000000002', false, false, 51, '2026-12-29 23:45:11.126+00'),
	('0000005153960869888-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAAsmODGAAAACgAAAAAAAAAAAAAAAAuV1O8AAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAACdG8AAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB', '{"to": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "path": ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "amounts": ["748216518", "194368751"]}', NULL, '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005153960869888-0000000003', false, false, 52, '2026-12-29 23:45:11.126+00'),
	('0000005153960873984-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAABSrSNw=', '"346769628"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "346769628"}}}', '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005153960873984-0000000000', false, false, 53, '2026-12-29 23:45:11.126+00'),
	('0000005153960873984-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAVejm4=', '"90082926"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "90082926"}}}', '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005153960873984-0000000001', false, false, 54, '2026-12-29 23:45:11.126+00'),
	('0000005153960873984-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAABSrSNwAAAAKAAAAAAAAAAAAAAAABV6ObgAAAAoAAAAAAAAAAAAAAAAAD9+0', '["346769628", "90082926", "1040308"]', NULL, '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005153960873984-0000000002', false, false, 55, '2026-12-29 23:45:11.126+00'),
	('0000005153960873984-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAACQAAAAAAAAAAAAAAABSrSNwAAAAJAAAAAAAAAAAAAAAABV6Obg==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "346769628", "90082926"]', NULL, '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005153960873984-0000000003', false, false, 56, '2026-12-29 23:45:11.126+00'),
	('0000005153960878080-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAAEgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAATEdbOE=', '"5118979297"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4"}, "from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "5118979297"}}}', 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', true, '0000005153960878080-0000000000', false, false, 57, '2026-12-29 23:45:11.126+00'),
	('0000005153960878080-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQ==", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABI8uzfs=', '"19582078459"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "from": {"type": "Address", "value": "CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4"}, "amount": {"type": "i128", "value": "19582078459"}}}', 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', true, '0000005153960878080-0000000001', false, false, 58, '2026-12-29 23:45:11.126+00'),
	('0000005153960878080-0000000002', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAARzd2Fw"]', '["swap"]', 'swap', 'AAAAEQAAAAEAAAAHAAAADwAAAAdhbW91bnQwAAAAAAr///////////////tw0TIFAAAADwAAAAdhbW91bnQxAAAAAAoAAAAAAAAAAAAAAAExHWzhAAAADwAAAAlsaXF1aWRpdHkAAAAAAAAJAAAAAAAAAAAAAAkYTnKgAAAAAA8AAAAJcmVjaXBpZW50AAAAAAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjIAAAAPAAAABnNlbmRlcgAAAAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjIAAAAPAAAADnNxcnRfcHJpY2VfeDk2AAAAAAALAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAPAAAABHRpY2sAAAAE///J2A==', '{"tick": -13864, "sender": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "amount0": "-19582078459", "amount1": "5118979297", "liquidity": "10000000000000", "recipient": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "sqrt_price_x96": "39614081257132168796771975168"}', NULL, 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', true, '0000005153960878080-0000000002', false, false, 59, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACv//////////////////+rw=', '"-1348"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "-1348"}}}', 'bb0efc2205c0290aa65df41c9d091cf40395476fdd7e33708222dbb966f84d11', true, '0000005158255718400-0000000000', false, false, 60, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACv//////////////////qWE=', '"-22175"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "-22175"}}}', '6b58a6df10b042ca2b6c0b2f82cd66ff013bab7243f40435b4f660832b8ef114', true, '0000005158255718400-0000000001', false, false, 61, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0="]', '["fee", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"]', 'fee', 'AAAACv//////////////////lvA=', '"-26896"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "-26896"}}}', '1635d1929e1a23636e519751afc5cfa8569ec58309eb53ad37cdf1764162f211', true, '0000005158255718400-0000000002', false, false, 62, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACv//////////////////uy0=', '"-17619"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "-17619"}}}', 'fafcef411fab8af735aa81a1d1aecc2abd188e0bacd11cbbdafa93ad9e32ccd2', true, '0000005158255718400-0000000003', false, false, 63, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACv//////////////////+yQ=', '"-1244"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "-1244"}}}', 'e7b9c0ecafcfa5de739476f33d1407b01a092f13c37086dfb812fd87e188869a', true, '0000005158255718400-0000000004', false, false, 64, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACv//////////////////s0A=', '"-19648"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "-19648"}}}', 'e1fcde24a7f901d1a97cc7092ed9761708ad34fbefa358d5e19658f9e313ede8', true, '0000005158255718400-0000000005', false, false, 65, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACv//////////////////sVA=', '"-20144"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "-20144"}}}', '2449f363d0a83839428723bee27af1e19ecd4e90a99c1c5e569fa8cf43960dfa', true, '0000005158255718400-0000000006', false, false, 66, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000007', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACv//////////////////6/Y=', '"-5130"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "-5130"}}}', 'cce91e48ef4dcab37355d5f200de53d3a1935f6fe5e90e4acc213acdc4148205', true, '0000005158255718400-0000000007', false, false, 67, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000008', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACv//////////////////47Q=', '"-7244"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "-7244"}}}', '56474a8a479d481b939c63d8ba4ad99c9e17012308b01864d165e5a545941abe', true, '0000005158255718400-0000000008', false, false, 68, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000009', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACv//////////////////q5w=', '"-21604"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "-21604"}}}', '8a43a7a162a50e488c1f38ed5957c2ba00c08b1d9bf1d447994cee69e55c9cc5', true, '0000005158255718400-0000000009', false, false, 69, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000010', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACv//////////////////lRg=', '"-27368"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "-27368"}}}', 'b679c5773756d9f04bf1eb053cb27d5e400a4b1fa7b5eed12b0f4271a0fc9e96', true, '0000005158255718400-0000000010', false, false, 70, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000011', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACv//////////////////39I=', '"-8238"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "-8238"}}}', '5aa4709d283c667e81fbf4db4d8b9b6f4f2765c729129ea15a47f849cab64629', true, '0000005158255718400-0000000011', false, false, 71, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000012', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACv//////////////////5kQ=', '"-6588"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "-6588"}}}', '9d34beb14a89ae2e178b96309b316697e79e5dedf411960e89b7d2f40c991829', true, '0000005158255718400-0000000012', false, false, 72, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000013', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["fee", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'fee', 'AAAACv//////////////////v6E=', '"-16479"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "-16479"}}}', '8b5ba67d897ff7a161b094a9dd697ed4f6a1d36fcccb87de8d7b3cb81fa4323a', true, '0000005158255718400-0000000013', false, false, 73, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000014', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACv//////////////////3d0=', '"-8739"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "-8739"}}}', 'fbe6ecf42704bcc5843bd6fbcf47a96008483b72ca2d54c61211a8291aca43f8', true, '0000005158255718400-0000000014', false, false, 74, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000015', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACv//////////////////UUM=', '"-44733"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "-44733"}}}', '8a02821f65332b03fefaebf29d553c1c8cb090a0f6d90fc55e301f6d8403f6a6', true, '0000005158255718400-0000000015', false, false, 75, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000016', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["fee", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'fee', 'AAAACv//////////////////2Ow=', '"-10004"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "-10004"}}}', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', true, '0000005158255718400-0000000016', false, false, 76, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000017', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["fee", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'fee', 'AAAACv//////////////////nN8=', '"-25377"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "-25377"}}}', '6e8d48c80c3610afa5b7dd16612d19275a561fd07cf86180f248af5ff178e7d0', true, '0000005158255718400-0000000017', false, false, 77, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000018', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACv//////////////////mj4=', '"-26050"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "-26050"}}}', '605901ba732c6dffe6d199b3fa6238ebb55501961ee9684f624b1a2fb7e00882', true, '0000005158255718400-0000000018', false, false, 78, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000019', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACv//////////////////xHg=', '"-15240"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "-15240"}}}', 'febfa5cdb930cdb20a05645086a276757b6b48d5508857eead09743ad468533d', true, '0000005158255718400-0000000019', false, false, 79, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000020', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACv//////////////////qSY=', '"-22234"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "-22234"}}}', '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', true, '0000005158255718400-0000000020', false, false, 80, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000021', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACv//////////////////2es=', '"-9749"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "-9749"}}}', '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', true, '0000005158255718400-0000000021', false, false, 81, '2026-12-29 23:45:11.126+00'),
	('0000005158255718400-0000000022', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1200, '2026-01-01 00:00:05+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACv//////////////////m1g=', '"-25768"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "-25768"}}}', 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', true, '0000005158255718400-0000000022', false, false, 82, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["fee", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "100"}}}', 'ab344896a95ef6d7eb5b5c40b061f4348b8d16b479f229ae9addd7a41e5bb8a7', true, '0000005158255722496-0000000000', false, false, 83, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "100"}}}', '1fe1d328c9f077590e2910156c8f2773017a38c01eaf258a29ee81a3af806a32', true, '0000005158255722496-0000000001', false, false, 84, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0="]', '["fee", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "100"}}}', '7157aad78879bab5aa849163bc091d5d731b825c44c7ca459b6a41fcb06d91c2', true, '0000005158255722496-0000000002', false, false, 85, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "100"}}}', '37cf72acc2400186ff8f6fa5ccfa6216fe4e6186f3f9229e73c230d6fba1be61', true, '0000005158255722496-0000000003', false, false, 86, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACryE=', '"175905"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "175905"}}}', 'f6b7cc1cafaf5dd0b1dc4581c37a7dbb3c0833a29ce7de193630a455faeac218', true, '0000005158255722496-0000000004', false, false, 87, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACVYc=', '"152967"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "152967"}}}', 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005158255722496-0000000005', false, false, 88, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABpIg=', '"107656"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "107656"}}}', 'e3d3b28e1422242be791e0f213ddcdcfd8f25917aa0131846c67aadab69335be', true, '0000005158255722496-0000000006', false, false, 89, '2026-12-29 23:45:11.126+00'),
	('0000005158255722496-0000000007', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs="]', '["fee", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAB4p8=', '"123551"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "amount": {"type": "i128", "value": "123551"}}}', 'e3feacbdd88f89ea71327c29830aab88044cd0a18a910ea35edf3c6b0ae3bacd', true, '0000005158255722496-0000000007', false, false, 90, '2026-12-29 23:45:11.126+00'),
	('0000005158255726592-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAC5AdnKA=', '"49662500000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "49662500000"}}}', 'ab344896a95ef6d7eb5b5c40b061f4348b8d16b479f229ae9addd7a41e5bb8a7', true, '0000005158255726592-0000000000', false, false, 91, '2026-12-29 23:45:11.126+00'),
	('0000005158255730688-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI=", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAIMzpYA=', '"2201200000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "2201200000"}}}', '1fe1d328c9f077590e2910156c8f2773017a38c01eaf258a29ee81a3af806a32', true, '0000005158255730688-0000000000', false, false, 92, '2026-12-29 23:45:11.126+00'),
	('0000005158255734784-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0=", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAADK2LYA=', '"850800000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "850800000"}}}', '7157aad78879bab5aa849163bc091d5d731b825c44c7ca459b6a41fcb06d91c2', true, '0000005158255734784-0000000000', false, false, 93, '2026-12-29 23:45:11.126+00'),
	('0000005158255738880-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["transfer", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'transfer', 'AAAAEQAAAAEAAAABAAAADwAAAAh0b2tlbl9pZAAAAAMAAA+j', '{"token_id": 4003}', NULL, '55a241dc7f019f6281efddd80644f4ba43dd9721c7b34e5f074be483dd120753', true, '0000005158255738880-0000000000', false, false, 94, '2026-12-29 23:45:11.126+00'),
	('0000005158255742976-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAR+5OgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDE5OTQAAA==', '{"amount": "301700000", "to_muxed_id": "order 1994"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "301700000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 1994"}}}', '37cf72acc2400186ff8f6fa5ccfa6216fe4e6186f3f9229e73c230d6fba1be61', true, '0000005158255742976-0000000000', false, false, 95, '2026-12-29 23:45:11.126+00'),
	('0000005158255747072-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI=", "AAAADgAAC7hsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyA="]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP", "long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long "]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAR+5OgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDE5OTQAAA==', '{"amount": "301700000", "to_muxed_id": "order 1994"}', NULL, '13f3ea0e49bf37e3d9816e30521cc8a5b92556b9f1ac9956569bf87c95563da9', true, '0000005158255747072-0000000000', false, false, 96, '2026-12-29 23:45:11.126+00'),
	('0000005158255751168-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg=="]', '["transfer"]', 'transfer', 'AAAACoAAAAAAAAAAAAAAAAAAAAA=', '"-170141183460469231731687303715884105728"', NULL, 'fe89f5464691653ac6a1e4f0cf682f7115115eeb563e81e9f32cee6524a4de2e', true, '0000005158255751168-0000000000', false, false, 97, '2026-12-29 23:45:11.126+00'),
	('0000005158255755264-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs=", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["transfer", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'transfer', 'AAAACgAAAAAAAAA9eZlF/S1vwAA=', '"1134013500000000000000"', NULL, 'f6b7cc1cafaf5dd0b1dc4581c37a7dbb3c0833a29ce7de193630a455faeac218', true, '0000005158255755264-0000000000', false, false, 98, '2026-12-29 23:45:11.126+00'),
	('0000005158255759360-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABNo+J5E=', '"20841375633"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "20841375633"}}}', 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005158255759360-0000000000', false, false, 99, '2026-12-29 23:45:11.126+00'),
	('0000005158255759360-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAUJiSek=', '"5408705001"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "5408705001"}}}', 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005158255759360-0000000001', false, false, 100, '2026-12-29 23:45:11.126+00'),
	('0000005158255759360-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAABNo+J5EAAAAKAAAAAAAAAAAAAAABQmJJ6QAAAAoAAAAAAAAAAAAAAAADugre', '["20841375633", "5408705001", "62524126"]', NULL, 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005158255759360-0000000002', false, false, 101, '2026-12-29 23:45:11.126+00'),
	('0000005158255759360-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAACQAAAAAAAAAAAAAABNo+J5EAAAAJAAAAAAAAAAAAAAABQmJJ6Q==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "20841375633", "5408705001"]', NULL, 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005158255759360-0000000003', false, false, 102, '2026-12-29 23:45:11.126+00'),
	('0000005158255763456-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["transfer", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'transfer', 'AAAAEQAAAAEAAAABAAAADwAAAAh0b2tlbl9pZAAAAAMAAA+j', '{"token_id": 4003}', NULL, 'e3d3b28e1422242be791e0f213ddcdcfd8f25917aa0131846c67aadab69335be', true, '0000005158255763456-0000000000', false, false, 103, '2026-12-29 23:45:11.126+00'),
	('0000005158255767552-0000000000', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAAlzdWJtaXR0ZWQAAAA=", "AAAABQAAAAAAAA+h", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["submitted", "4001", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'submitted', 'AAAAEQAAAAEAAAAKAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAyfnWVgAAAADwAAAA1kaXNjb3VudF9yYXRlAAAAAAAAAwAAAH0AAAAPAAAACGR1ZV9kYXRlAAAABQAAAABpVbmgAAAADwAAAApmcmVlbGFuY2VyAAAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAA8AAAAKaW52b2ljZV9pZAAAAAAABQAAAAAAAA+hAAAADwAAAAVwYXllcgAAAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++ytAAAADwAAAA1yZWZlcnJhbF9jb2RlAAAAAAAAEAAAAAEAAAABAAAADwAAAAROb25lAAAADwAAAAZzdGF0dXMAAAAAABAAAAABAAAAAQAAAA8AAAAHUGVuZGluZwAAAAAPAAAACXRpbWVzdGFtcAAAAAAAAAUAAAAAaVW5CgAAAA8AAAAFdG9rZW4AAAAAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMI', '{"payer": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "amount": "54217500000", "status": ["Pending"], "due_date": "1767225760", "timestamp": "1767225610", "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "invoice_id": "4001", "discount_rate": 125, "referral_code": ["None"]}', NULL, 'e3feacbdd88f89ea71327c29830aab88044cd0a18a910ea35edf3c6b0ae3bacd', true, '0000005158255767552-0000000000', false, false, 104, '2026-12-29 23:45:11.126+00'),
	('0000005162550685696-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACv//////////////////YCs=', '"-40917"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "-40917"}}}', 'f6b7cc1cafaf5dd0b1dc4581c37a7dbb3c0833a29ce7de193630a455faeac218', true, '0000005162550685696-0000000000', false, false, 105, '2026-12-29 23:45:11.126+00'),
	('0000005162550685696-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACv//////////////////14w=', '"-10356"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "-10356"}}}', 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', true, '0000005162550685696-0000000001', false, false, 106, '2026-12-29 23:45:11.126+00'),
	('0000005162550685696-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACv//////////////////sA8=', '"-20465"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "-20465"}}}', 'e3d3b28e1422242be791e0f213ddcdcfd8f25917aa0131846c67aadab69335be', true, '0000005162550685696-0000000002', false, false, 107, '2026-12-29 23:45:11.126+00'),
	('0000005162550685696-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1201, '2026-01-01 00:00:10+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs="]', '["fee", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'fee', 'AAAACv//////////////////h6s=', '"-30805"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "amount": {"type": "i128", "value": "-30805"}}}', 'e3feacbdd88f89ea71327c29830aab88044cd0a18a910ea35edf3c6b0ae3bacd', true, '0000005162550685696-0000000003', false, false, 108, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "100"}}}', '38a0787401cd053a05e5df25aecf566230d3dca541973364a878569671fd91a9', true, '0000005162550689792-0000000000', false, false, 109, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "100"}}}', 'f7fd1e247b601b0782b0f8a45e9b8b35b24e49ae429b2901857055fe73e8a882', true, '0000005162550689792-0000000001', false, false, 110, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "100"}}}', 'b3f03f5392c3b91c26081a839dd6faadff63805ef1c5efe2371b3f57df4e83b8', true, '0000005162550689792-0000000002', false, false, 111, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0="]', '["fee", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "100"}}}', 'ca8ff710998cdd8638501f393cc48c3853dada20ef30b01ae59a144931d52766', true, '0000005162550689792-0000000003', false, false, 112, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "100"}}}', 'bcfab0c45aa54e94020df3eb58edf040a8754917dd3c3c5b37136dbd1da84048', true, '0000005162550689792-0000000004', false, false, 113, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo="]', '["fee", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAB/Xo=', '"130426"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "130426"}}}', 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005162550689792-0000000005', false, false, 114, '2026-12-29 23:45:11.126+00'),
	('0000005162550689792-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAC3UY=', '"187718"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "187718"}}}', '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', true, '0000005162550689792-0000000006', false, false, 115, '2026-12-29 23:45:11.126+00'),
	('0000005162550693888-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI=", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAGX/3XOA=', '"109521100000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "109521100000"}}}', '38a0787401cd053a05e5df25aecf566230d3dca541973364a878569671fd91a9', true, '0000005162550693888-0000000000', false, false, 116, '2026-12-29 23:45:11.126+00'),
	('0000005162550697984-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI=", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAARry/2A=', '"4747100000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "4747100000"}}}', 'f7fd1e247b601b0782b0f8a45e9b8b35b24e49ae429b2901857055fe73e8a882', true, '0000005162550697984-0000000000', false, false, 117, '2026-12-29 23:45:11.126+00'),
	('0000005162550702080-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAI9TSMA=', '"2404600000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "2404600000"}}}', 'b3f03f5392c3b91c26081a839dd6faadff63805ef1c5efe2371b3f57df4e83b8', true, '0000005162550702080-0000000000', false, false, 118, '2026-12-29 23:45:11.126+00'),
	('0000005162550706176-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ2vKegzs7wrCwIyZ1mJxLJTHs/rE+tl5Ucg9hPg/RR0=", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAABbE24A=', '"382000000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "from": {"type": "Address", "value": "GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB"}, "amount": {"type": "i128", "value": "382000000"}}}', 'ca8ff710998cdd8638501f393cc48c3853dada20ef30b01ae59a144931d52766', true, '0000005162550706176-0000000000', false, false, 119, '2026-12-29 23:45:11.126+00'),
	('0000005162550710272-0000000000', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA=="]', '["match"]', 'match', 'AAAADgAAABpudWwgACwgcXVvdGUgJyBhbmQgXE4JdGFiCgAA', '"0x6e756c20002c2071756f7465202720616e64205c4e097461620a"', NULL, '9fff986e7a88d7d691ee788ae1e238c2b8d9b042f276b8a145219f1af5a180bc', true, '0000005162550710272-0000000000', false, false, 120, '2026-12-29 23:45:11.126+00'),
	('0000005162550714368-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAADQAAAAP/AP4A', '"0xff00fe"', NULL, '8e77abe5bdccfc6accff8397a9fdd237024adb9d6d9f193ab820594a7ccee4ea', true, '0000005162550714368-0000000000', false, false, 121, '2026-12-29 23:45:11.126+00'),
	('0000005162550718464-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAEl07oA=', '"1232400000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "1232400000"}}}', 'bcfab0c45aa54e94020df3eb58edf040a8754917dd3c3c5b37136dbd1da84048', true, '0000005162550718464-0000000000', false, false, 122, '2026-12-29 23:45:11.126+00'),
	('0000005162550722560-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAA/////8=', '4294967295', NULL, 'a409c861cc9e9eb5c7646bd20f688bdf569918112e1f06595e449482e6f4a2ae', true, '0000005162550722560-0000000000', false, false, 123, '2026-12-29 23:45:11.126+00'),
	('0000005162550726656-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAPkF13w=', '"4177909628"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "amount": {"type": "i128", "value": "4177909628"}}}', 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005162550726656-0000000000', false, false, 124, '2026-12-29 23:45:11.126+00'),
	('0000005162550726656-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAA7nj4Pc=', '"16003621111"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "16003621111"}}}', 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005162550726656-0000000001', false, false, 125, '2026-12-29 23:45:11.126+00'),
	('0000005162550726656-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAA7nj4PcAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAD5Bdd8AAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', '{"to": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "amount_0_in": "0", "amount_1_in": "4177909628", "amount_0_out": "16003621111", "amount_1_out": "0"}', NULL, 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005162550726656-0000000002', false, false, 126, '2026-12-29 23:45:11.126+00'),
	('0000005162550726656-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAD5Bdd8AAAACgAAAAAAAAAAAAAAA7nj4PcAAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', '{"to": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "path": ["CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"], "amounts": ["4177909628", "16003621111"]}', NULL, 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005162550726656-0000000003', false, false, 127, '2026-12-29 23:45:11.126+00'),
	('0000005162550730752-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAA7nj4PcAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAD5Bdd8AAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', '{"to": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "amount_0_in": "0", "amount_1_in": "4177909628", "amount_0_out": "16003621111", "amount_1_out": "0"}', NULL, '5b4823c57f82c442d7d12efb678eb537931810ec48a3c57dbf957d5e02e6bec1', true, '0000005162550730752-0000000000', false, false, 128, '2026-12-29 23:45:11.126+00'),
	('0000005162550734848-0000000000', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAAwAAAAAAAAANAAAAIBmpVmVecffgtvMGt35l4sP1BFxCd/88gfgBmJOv/L3D', '["4000", 0, "0x19a956655e71f7e0b6f306b77e65e2c3f5045c4277ff3c81f8019893affcbdc3"]', NULL, '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', true, '0000005162550734848-0000000000', false, false, 129, '2026-12-29 23:45:11.126+00'),
	('0000005162550734848-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdjcmVhdGVkAA=="]', '["match", "created"]', 'match', 'AAAAEAAAAAEAAAAEAAAABQAAAAAAAA+gAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAASAAAAAAAAAADpkeTw6hUZFV5njugvEf1yvQoOr3p9D232Tq9ulrVWQQAAAAoAAAAAAAAAAAAAAAAw4DUA', '["4000", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "820000000"]', NULL, '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', true, '0000005162550734848-0000000001', false, false, 130, '2026-12-29 23:45:11.126+00'),
	('0000005166845652992-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo="]', '["fee", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"]', 'fee', 'AAAACv//////////////////pKg=', '"-23384"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "-23384"}}}', 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', true, '0000005166845652992-0000000000', false, false, 131, '2026-12-29 23:45:11.126+00'),
	('0000005166845652992-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1202, '2026-01-01 00:00:15+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACv//////////////////+qE=', '"-1375"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "-1375"}}}', '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', true, '0000005166845652992-0000000001', false, false, 132, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "100"}}}', '4ce0630df75aed2a56b2378e0f462b1602b72ae9f4a348bfe32c78edb0d468a0', true, '0000005166845657088-0000000000', false, false, 133, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs="]', '["fee", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "amount": {"type": "i128", "value": "100"}}}', '86736b96b1aa35798ecdc7ba11e1418dcde49f801336a650a730d8d6253c1da5', true, '0000005166845657088-0000000001', false, false, 134, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "100"}}}', '00b030ad43c8df172f528aa6a5a823c0d27a5d6720e520d96b97400eef90f4b6', true, '0000005166845657088-0000000002', false, false, 135, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABDgQ=', '"69124"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "69124"}}}', '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005166845657088-0000000003', false, false, 136, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAVbA=', '"21936"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "21936"}}}', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005166845657088-0000000004', false, false, 137, '2026-12-29 23:45:11.126+00'),
	('0000005166845657088-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACJVs=', '"140635"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "140635"}}}', '30343c8458a1119f29050672b27d0ec1efb201398c545bf6bdb7e65d7d522573', true, '0000005166845657088-0000000005', false, false, 138, '2026-12-29 23:45:11.126+00'),
	('0000005166845661184-0000000000', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA=="]', '["trade"]', 'trade', 'AAAADgAAC7hsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyBsb25nIGxvbmcgbG9uZyA=', '"long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long "', NULL, 'aad822c5402019a3e84754932ab255c1fdf01f81c7fc98dcf4b45666a26589e5', true, '0000005166845661184-0000000000', false, false, 139, '2026-12-29 23:45:11.126+00'),
	('0000005166845665280-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAADByWA=', '"12700000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "12700000"}}}', '4ce0630df75aed2a56b2378e0f462b1602b72ae9f4a348bfe32c78edb0d468a0', true, '0000005166845665280-0000000000', false, false, 140, '2026-12-29 23:45:11.126+00'),
	('0000005166845669376-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs=", "AAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnw=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAGXaOA=', '"26700000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"}, "from": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "amount": {"type": "i128", "value": "26700000"}}}', '86736b96b1aa35798ecdc7ba11e1418dcde49f801336a650a730d8d6253c1da5', true, '0000005166845669376-0000000000', false, false, 141, '2026-12-29 23:45:11.126+00'),
	('0000005166845673472-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAR31kQA=', '"4797600000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "4797600000"}}}', '00b030ad43c8df172f528aa6a5a823c0d27a5d6720e520d96b97400eef90f4b6', true, '0000005166845673472-0000000000', false, false, 142, '2026-12-29 23:45:11.126+00'),
	('0000005166845677568-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAASiWHM=', '"77748339"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "77748339"}}}', '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005166845677568-0000000000', false, false, 143, '2026-12-29 23:45:11.126+00'),
	('0000005166845677568-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAABHCPXg=', '"297942392"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "297942392"}}}', '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005166845677568-0000000001', false, false, 144, '2026-12-29 23:45:11.126+00'),
	('0000005166845677568-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAASiWHMAAAAKAAAAAAAAAAAAAAAAEcI9eAAAAAoAAAAAAAAAAAAAAAAAA48d', '["77748339", "297942392", "233245"]', NULL, '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005166845677568-0000000002', false, false, 145, '2026-12-29 23:45:11.126+00'),
	('0000005166845677568-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAACQAAAAAAAAAAAAAAAASiWHMAAAAJAAAAAAAAAAAAAAAAEcI9eA==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "77748339", "297942392"]', NULL, '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005166845677568-0000000003', false, false, 146, '2026-12-29 23:45:11.126+00'),
	('0000005166845681664-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw=", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAADDgNQA=', '"820000000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "820000000"}}}', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005166845681664-0000000000', false, false, 147, '2026-12-29 23:45:11.126+00'),
	('0000005166845681664-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdkZXBvc2l0AA=="]', '["match", "deposit"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAAB', '["4000", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", null]', NULL, 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005166845681664-0000000001', false, false, 148, '2026-12-29 23:45:11.126+00'),
	('0000005166845681664-0000000002', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAAwAAAAEAAAANAAAAIGxBW2aCFr2ogeCvhimIGYievSCdnUPl2ItGz/7c1dDT', '["4000", 1, "0x6c415b668216bda881e0af86298819889ebd209d9d43e5d88b46cffedcd5d0d3"]', NULL, 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005166845681664-0000000002', false, false, 149, '2026-12-29 23:45:11.126+00'),
	('0000005166845681664-0000000003', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["player", "snapshot"]', 'player', 'AAAAEAAAAAEAAAADAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAAFAAAAAAAAAAAAAAAKAAAAAAAAAAAAAAAAMOA1AA==', '["GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "0", "820000000"]', NULL, 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005166845681664-0000000003', false, false, 150, '2026-12-29 23:45:11.126+00'),
	('0000005166845685760-0000000000', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAljYW5jZWxsZWQAAAA=", "AAAABQAAAAAAAA+h"]', '["cancelled", "4001"]', 'cancelled', 'AAAAEQAAAAEAAAADAAAADwAAAApmcmVlbGFuY2VyAAAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAA8AAAAKaW52b2ljZV9pZAAAAAAABQAAAAAAAA+hAAAADwAAAAZzdGF0dXMAAAAAABAAAAABAAAAAQAAAA8AAAAJQ2FuY2VsbGVkAAAA', '{"status": ["Cancelled"], "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "invoice_id": "4001"}', NULL, '30343c8458a1119f29050672b27d0ec1efb201398c545bf6bdb7e65d7d522573', true, '0000005166845685760-0000000000', false, false, 151, '2026-12-29 23:45:11.126+00'),
	('0000005166845689856-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAA/////8=', '4294967295', NULL, '66d24080ee083bf1c4ee4d97917a42986d13163a7b2e6c048f8ce9570fb30e66', true, '0000005166845689856-0000000000', false, false, 152, '2026-12-29 23:45:11.126+00'),
	('0000005171140620288-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACv///////////////////lc=', '"-425"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "-425"}}}', '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', true, '0000005171140620288-0000000000', false, false, 153, '2026-12-29 23:45:11.126+00'),
	('0000005171140620288-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACv//////////////////8mA=', '"-3488"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "-3488"}}}', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', true, '0000005171140620288-0000000001', false, false, 154, '2026-12-29 23:45:11.126+00'),
	('0000005171140620288-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1203, '2026-01-01 00:00:20+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACv//////////////////laM=', '"-27229"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "-27229"}}}', '30343c8458a1119f29050672b27d0ec1efb201398c545bf6bdb7e65d7d522573', true, '0000005171140620288-0000000002', false, false, 155, '2026-12-29 23:45:11.126+00'),
	('0000005171140624384-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "100"}}}', '2f6d0cec4202878cacbbedad763994897c5378bafd729ff0a1f76be843215e49', true, '0000005171140624384-0000000000', false, false, 156, '2026-12-29 23:45:11.126+00'),
	('0000005171140624384-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0="]', '["fee", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "amount": {"type": "i128", "value": "100"}}}', '9799d6fdd3eed313b5cb71d47d38ca3f17e7cfddd3ecb508f38e6412e66ee38a', false, '0000005171140624384-0000000001', false, false, 157, '2026-12-29 23:45:11.126+00'),
	('0000005171140624384-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACBCQ=', '"132132"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "132132"}}}', '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005171140624384-0000000002', false, false, 158, '2026-12-29 23:45:11.126+00'),
	('0000005171140624384-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABT2s=', '"85867"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "85867"}}}', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140624384-0000000003', false, false, 159, '2026-12-29 23:45:11.126+00'),
	('0000005171140624384-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACSe8=', '"149999"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "149999"}}}', '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', true, '0000005171140624384-0000000004', false, false, 160, '2026-12-29 23:45:11.126+00'),
	('0000005171140628480-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["player", "snapshot"]', 'player', 'AAAACoAAAAAAAAAAAAAAAAAAAAA=', '"-170141183460469231731687303715884105728"', NULL, 'dc5ec76bdef023054b4971ab462f229e3f19322b289f756b0f1076729379267e', true, '0000005171140628480-0000000000', false, false, 161, '2026-12-29 23:45:11.126+00'),
	('0000005171140632576-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4=", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAANTGD/AAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDk2ODUAAA==', '{"amount": "14279000000", "to_muxed_id": "order 9685"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "14279000000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 9685"}}}', '2f6d0cec4202878cacbbedad763994897c5378bafd729ff0a1f76be843215e49', true, '0000005171140632576-0000000000', false, false, 162, '2026-12-29 23:45:11.126+00'),
	('0000005171140640768-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABRD1RDI=', '"21759345714"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "21759345714"}}}', '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005171140640768-0000000000', false, false, 163, '2026-12-29 23:45:11.126+00'),
	('0000005171140640768-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAE2N8MoQ=', '"83273462404"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "83273462404"}}}', '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005171140640768-0000000001', false, false, 164, '2026-12-29 23:45:11.126+00'),
	('0000005171140640768-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAE2N8MoQAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAUQ9UQyAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAACdG8AAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c', '{"to": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "amount_0_in": "0", "amount_1_in": "21759345714", "amount_0_out": "83273462404", "amount_1_out": "0"}', NULL, '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005171140640768-0000000002', false, false, 165, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "100"}}}', 'db8e757fc2f8f10d83ace8c42f9cf8af49ccfa1a0b96e2a988b755f646178c92', true, '0000005175435591680-0000000000', false, false, 178, '2026-12-29 23:45:11.126+00'),
	('0000005171140640768-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAUQ9UQyAAAACgAAAAAAAAAAAAAAE2N8MoQAAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAACdG8AAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c', '{"to": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "path": ["CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"], "amounts": ["21759345714", "83273462404"]}', NULL, '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005171140640768-0000000003', false, false, 166, '2026-12-29 23:45:11.126+00'),
	('0000005171140644864-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAADDgNQA=', '"820000000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "820000000"}}}', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140644864-0000000000', false, false, 167, '2026-12-29 23:45:11.126+00'),
	('0000005171140644864-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdkZXBvc2l0AA=="]', '["match", "deposit"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkEAAAAQAAAAAQAAAAEAAAAPAAAABkFjdGl2ZQAA', '["4000", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", ["Active"]]', NULL, '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140644864-0000000001', false, false, 168, '2026-12-29 23:45:11.126+00'),
	('0000005171140644864-0000000002', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAlhY3RpdmF0ZWQAAAA="]', '["match", "activated"]', 'match', 'AAAABQAAAAAAAA+g', '"4000"', NULL, '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140644864-0000000002', false, false, 169, '2026-12-29 23:45:11.126+00'),
	('0000005171140644864-0000000003', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAAwAAAAIAAAANAAAAIEGTje7PXebOTzL+c5+567jswqZfJAwCc3uFIt4SeqXU', '["4000", 2, "0x41938deecf5de6ce4f32fe739fb9ebb8ecc2a65f240c02737b8522de127aa5d4"]', NULL, '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140644864-0000000003', false, false, 170, '2026-12-29 23:45:11.126+00'),
	('0000005171140644864-0000000004', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["player", "snapshot"]', 'player', 'AAAAEAAAAAEAAAADAAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkEAAAAFAAAAAAAAAAAAAAAKAAAAAAAAAAAAAAAAMOA1AA==', '["GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "0", "820000000"]', NULL, '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005171140644864-0000000004', false, false, 171, '2026-12-29 23:45:11.126+00'),
	('0000005171140648960-0000000000', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAAwAAAAAAAAANAAAAIPY6Op61YkY4FKoRlK5wNEWc79Ruj6mkttXVXtt8uWqk', '["4001", 0, "0xf63a3a9eb562463814aa1194ae7034459cefd46e8fa9a4b6d5d55edb7cb96aa4"]', NULL, '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', true, '0000005171140648960-0000000000', false, false, 172, '2026-12-29 23:45:11.126+00'),
	('0000005171140648960-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdjcmVhdGVkAA=="]', '["match", "created"]', 'match', 'AAAAEAAAAAEAAAAEAAAABQAAAAAAAA+hAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAASAAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAoAAAAAAAAAAAAAAAB1mBCg', '["4001", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "1972900000"]', NULL, '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', true, '0000005171140648960-0000000001', false, false, 173, '2026-12-29 23:45:11.126+00'),
	('0000005171140653056-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg=="]', '["transfer"]', 'transfer', 'AAAAEAAAAAEAAAAA', '[]', NULL, '6d68411a252bb79270600ae719a2ae92d7a0312222df324e8aadd1aa338cf7e5', true, '0000005171140653056-0000000000', false, false, 174, '2026-12-29 23:45:11.126+00'),
	('0000005175435587584-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACv//////////////////9co=', '"-2614"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "-2614"}}}', '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', true, '0000005175435587584-0000000000', false, false, 175, '2026-12-29 23:45:11.126+00'),
	('0000005175435587584-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4="]', '["fee", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"]', 'fee', 'AAAACv//////////////////3lE=', '"-8623"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E"}, "amount": {"type": "i128", "value": "-8623"}}}', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', true, '0000005175435587584-0000000001', false, false, 176, '2026-12-29 23:45:11.126+00'),
	('0000005175435587584-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1204, '2026-01-01 00:00:25+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8="]', '["fee", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"]', 'fee', 'AAAACv///////////////////n8=', '"-385"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "-385"}}}', '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', true, '0000005175435587584-0000000002', false, false, 177, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "100"}}}', '5a0d34210e581e5cf3cd2ee88847a0e3586d3f263807360dde06eea05ebc656c', true, '0000005175435591680-0000000001', false, false, 179, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo="]', '["fee", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "100"}}}', '6efa7e9de8fb13bca28ea6e49640e3cd1c6306770a01f049655b59c1e79199ab', true, '0000005175435591680-0000000002', false, false, 180, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["fee", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "100"}}}', '443b3204ee6b19af219a0a6123ebc2ff1aa38de0b3251632d242881e54612060', true, '0000005175435591680-0000000003', false, false, 181, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI="]', '["fee", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "100"}}}', '85ed5f879e17752107397289c961187a849b035e2929bec7b3474213623e7df5', true, '0000005175435591680-0000000004', false, false, 182, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABH0E=', '"73537"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "73537"}}}', '4c9384eba28321696975ca480192c0ba8a6b4d194dfd7656507ea64101b1dd8a', true, '0000005175435591680-0000000005', false, false, 183, '2026-12-29 23:45:11.126+00'),
	('0000005175435591680-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABcCA=', '"94240"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "94240"}}}', 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005175435591680-0000000006', false, false, 184, '2026-12-29 23:45:11.126+00'),
	('0000005175435595776-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABe2EMSA=', '"25459700000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "amount": {"type": "i128", "value": "25459700000"}}}', 'db8e757fc2f8f10d83ace8c42f9cf8af49ccfa1a0b96e2a988b755f646178c92', true, '0000005175435595776-0000000000', false, false, 185, '2026-12-29 23:45:11.126+00'),
	('0000005175435599872-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAADvkCA=', '"15700000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "15700000"}}}', '5a0d34210e581e5cf3cd2ee88847a0e3586d3f263807360dde06eea05ebc656c', true, '0000005175435599872-0000000000', false, false, 186, '2026-12-29 23:45:11.126+00'),
	('0000005175435603968-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAQ+zqgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDY2NzIAAA==', '{"amount": "284900000", "to_muxed_id": "order 6672"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ"}, "from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "284900000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 6672"}}}', '6efa7e9de8fb13bca28ea6e49640e3cd1c6306770a01f049655b59c1e79199ab', true, '0000005175435603968-0000000000', false, false, 187, '2026-12-29 23:45:11.126+00'),
	('0000005188320489472-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACv//////////////////q74=', '"-21570"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "-21570"}}}', 'b97f3e87ac1786c3a8b713fb59e6ac2aa3420e0cce31914c397ccc30c9269bae', true, '0000005188320489472-0000000001', false, false, 251, '2026-12-29 23:45:11.135+00'),
	('0000005175435608064-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAFXUqA=', '"22500000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "22500000"}}}', '443b3204ee6b19af219a0a6123ebc2ff1aa38de0b3251632d242881e54612060', true, '0000005175435608064-0000000000', false, false, 188, '2026-12-29 23:45:11.126+00'),
	('0000005175435612160-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAJy04eA=', '"2629100000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "from": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "amount": {"type": "i128", "value": "2629100000"}}}', '85ed5f879e17752107397289c961187a849b035e2929bec7b3474213623e7df5', true, '0000005175435612160-0000000000', false, false, 189, '2026-12-29 23:45:11.126+00'),
	('0000005175435616256-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAAEgAAAAAAAAAAPwD2Qjs+LFGegw+5ojAL5Hs2eem/7ibTKWBwaNrX1f8=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAQ+zqgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDY2NzIAAA==', '{"amount": "284900000", "to_muxed_id": "order 6672"}', NULL, 'edea68fb0f0c44e2b5bc3571bf1f603efe23e175a0d018c2bbfcbde38d136efb', true, '0000005175435616256-0000000000', false, false, 190, '2026-12-29 23:45:11.126+00'),
	('0000005175435620352-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAdhcHByb3ZlAA==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["approve", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'approve', 'AAAAEAAAAAEAAAACAAAACgAAAAAAAAAAAAAABUwEgMAAAAADAABINQ==', '["22750200000", 18485]', '{"event": "Approve", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "22750200000"}, "spender": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "expiration_ledger": {"type": "u32", "value": 18485}}}', '4c9384eba28321696975ca480192c0ba8a6b4d194dfd7656507ea64101b1dd8a', true, '0000005175435620352-0000000000', false, false, 191, '2026-12-29 23:45:11.126+00'),
	('0000005175435624448-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAdhcHByb3ZlAA==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["approve", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'approve', 'AAAAEAAAAAEAAAACAAAACgAAAAAAAAAAAAAABUwEgMAAAAADAABINQ==', '["22750200000", 18485]', NULL, 'd47ca7f6450f8c5bcaedd3d40efd8fd554e6aa7f287a178aad975e606d5e33c4', true, '0000005175435624448-0000000000', false, false, 192, '2026-12-29 23:45:11.126+00'),
	('0000005175435628544-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAADf80to=', '"939315930"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "939315930"}}}', 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005175435628544-0000000000', false, false, 193, '2026-12-29 23:45:11.126+00'),
	('0000005175435628544-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAA6JUJ0=', '"243880093"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "243880093"}}}', 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005175435628544-0000000001', false, false, 194, '2026-12-29 23:45:11.126+00'),
	('0000005175435628544-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAN/zS2gAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAAAAAAAAAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAADolQnQAAAA8AAAACdG8AAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', '{"to": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "amount_0_in": "939315930", "amount_1_in": "0", "amount_0_out": "0", "amount_1_out": "243880093"}', NULL, 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005175435628544-0000000002', false, false, 195, '2026-12-29 23:45:11.126+00'),
	('0000005175435628544-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAA3/NLaAAAACgAAAAAAAAAAAAAAAA6JUJ0AAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAACdG8AAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', '{"to": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "path": ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "amounts": ["939315930", "243880093"]}', NULL, 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005175435628544-0000000003', false, false, 196, '2026-12-29 23:45:11.126+00'),
	('0000005175435632640-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAABf//////////', '"18446744073709551615"', NULL, 'e75f963c90da69764ccbb2f1d21a605bf482d0521167b473313de714cfa49f4a', true, '0000005175435632640-0000000000', false, false, 197, '2026-12-29 23:45:11.126+00'),
	('0000005179730554880-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACv//////////////////3IY=', '"-9082"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "-9082"}}}', '4c9384eba28321696975ca480192c0ba8a6b4d194dfd7656507ea64101b1dd8a', true, '0000005179730554880-0000000000', false, false, 198, '2026-12-29 23:45:11.126+00'),
	('0000005179730554880-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1205, '2026-01-01 00:00:30+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACv///////////////////oU=', '"-379"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "-379"}}}', 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', true, '0000005179730554880-0000000001', false, false, 199, '2026-12-29 23:45:11.126+00'),
	('0000005179730558976-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0="]', '["fee", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "100"}}}', '93704bb5dd6eb2c6a2b3646f45f0683c3ca19ea79afe67776280d69521cd5ce5', true, '0000005179730558976-0000000000', false, false, 200, '2026-12-29 23:45:11.126+00'),
	('0000005179730558976-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["fee", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "amount": {"type": "i128", "value": "100"}}}', 'afc8ae8eddfd6c39c8a71100e18eb639b036f0308e7df23eeacd0b27588b3c7f', true, '0000005179730558976-0000000001', false, false, 201, '2026-12-29 23:45:11.135+00'),
	('0000005179730558976-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["fee", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "100"}}}', '048aeda6df06861c558eec6098f5b872de7ae196953bdeaa09d4f7625fc8e649', true, '0000005179730558976-0000000002', false, false, 202, '2026-12-29 23:45:11.135+00'),
	('0000005179730558976-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["fee", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAASw=', '"300"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "300"}}}', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', true, '0000005179730558976-0000000003', false, false, 203, '2026-12-29 23:45:11.135+00'),
	('0000005179730558976-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "100"}}}', 'bb973c95a916a23d4f8d514c6547a1e7243ba91610eb39271b554d9fbd6ae98f', true, '0000005179730558976-0000000004', false, false, 204, '2026-12-29 23:45:11.135+00'),
	('0000005179730558976-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAB3T0=', '"122173"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "122173"}}}', '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005179730558976-0000000005', false, false, 205, '2026-12-29 23:45:11.135+00'),
	('0000005179730558976-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABWI8=', '"88207"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "88207"}}}', 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005179730558976-0000000006', false, false, 206, '2026-12-29 23:45:11.135+00'),
	('0000005188320489472-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACv//////////////////6c4=', '"-5682"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "-5682"}}}', 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', true, '0000005188320489472-0000000002', false, false, 252, '2026-12-29 23:45:11.135+00'),
	('0000005179730563072-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAH4+HYA=', '"2118000000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "2118000000"}}}', '93704bb5dd6eb2c6a2b3646f45f0683c3ca19ea79afe67776280d69521cd5ce5', true, '0000005179730563072-0000000000', false, false, 207, '2026-12-29 23:45:11.135+00'),
	('0000005179730567168-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY=", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAGBKkuAAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDM1NTEAAA==', '{"amount": "6462000000", "to_muxed_id": "order 3551"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "from": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "amount": {"type": "i128", "value": "6462000000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 3551"}}}', 'afc8ae8eddfd6c39c8a71100e18eb639b036f0308e7df23eeacd0b27588b3c7f', true, '0000005179730567168-0000000000', false, false, 208, '2026-12-29 23:45:11.135+00'),
	('0000005179730571264-0000000000', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAARzd2Fw"]', '["swap"]', 'swap', 'AAAAEQAAAAEAAAADAAAADwAAAAZhbW91bnQAAAAAAA4AAAABNQAAAAAAAA8AAAALdG9fbXV4ZWRfaWQAAAAAEAAAAAEAAAAAAAAADwAAAAh0b2tlbl9pZAAAAAr/////////////////////', '{"amount": "5", "token_id": "-1", "to_muxed_id": []}', NULL, '2c1e4e97791106f23753c1726a582c226a9757a02ab5629734f194016e604f6b', true, '0000005179730571264-0000000000', false, false, 209, '2026-12-29 23:45:11.135+00'),
	('0000005179730575360-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAAEgAAAAAAAAAAD2dGooTqfk/C5nCgt54wrYu5owB/R22noFRnZk34BjI=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAATN28A=', '"80600000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA"}, "from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "80600000"}}}', '048aeda6df06861c558eec6098f5b872de7ae196953bdeaa09d4f7625fc8e649', true, '0000005179730575360-0000000000', false, false, 210, '2026-12-29 23:45:11.135+00'),
	('0000005179730579456-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAACBUXgAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDk5NDcAAA==', '{"amount": "33900000", "to_muxed_id": "order 9947"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "33900000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 9947"}}}', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', true, '0000005179730579456-0000000000', false, false, 211, '2026-12-29 23:45:11.135+00'),
	('0000005179730579457-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAABjLqAAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDk5NDcAAA==', '{"amount": "26000000", "to_muxed_id": "order 9947"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "26000000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 9947"}}}', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', true, '0000005179730579457-0000000000', false, false, 212, '2026-12-29 23:45:11.135+00'),
	('0000005179730579458-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAAj27AAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDk5NDcAAA==', '{"amount": "9400000", "to_muxed_id": "order 9947"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "9400000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 9947"}}}', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', true, '0000005179730579458-0000000000', false, false, 213, '2026-12-29 23:45:11.135+00'),
	('0000005179730583552-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAACn////////////////////8=', '"170141183460469231731687303715884105727"', NULL, 'cf182835c552af97be2bbe46370318bbc1f6fea689d34d4ca801a965054f7dd8', true, '0000005179730583552-0000000000', false, false, 214, '2026-12-29 23:45:11.135+00'),
	('0000005179730587648-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAIZHAA=', '"35200000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "35200000"}}}', 'bb973c95a916a23d4f8d514c6547a1e7243ba91610eb39271b554d9fbd6ae98f', true, '0000005179730587648-0000000000', false, false, 215, '2026-12-29 23:45:11.135+00'),
	('0000005179730591744-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA=", "AAAADgAAABpudWwgACwgcXVvdGUgJyBhbmQgXE4JdGFiCgAA"]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH", "0x6e756c20002c2071756f7465202720616e64205c4e097461620a"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAIZHAA=', '"35200000"', NULL, '2a78cdf29113f70fc03fbed52b60d868a962cc99e8ad71f07cbde3d8e7406faf', true, '0000005179730591744-0000000000', false, false, 216, '2026-12-29 23:45:11.135+00'),
	('0000005179730595840-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAACuxnGc=', '"733060199"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "733060199"}}}', '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005179730595840-0000000000', false, false, 217, '2026-12-29 23:45:11.135+00'),
	('0000005179730595840-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAtbb8M=', '"190541763"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "190541763"}}}', '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005179730595840-0000000001', false, false, 218, '2026-12-29 23:45:11.135+00'),
	('0000005179730595840-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAK7GcZwAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAAAAAAAAAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAC1tvwwAAAA8AAAACdG8AAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', '{"to": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "amount_0_in": "733060199", "amount_1_in": "0", "amount_0_out": "0", "amount_1_out": "190541763"}', NULL, '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005179730595840-0000000002', false, false, 219, '2026-12-29 23:45:11.135+00'),
	('0000005179730595840-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAArsZxnAAAACgAAAAAAAAAAAAAAAAtbb8MAAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAACdG8AAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', '{"to": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "path": ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "amounts": ["733060199", "190541763"]}', NULL, '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005179730595840-0000000003', false, false, 220, '2026-12-29 23:45:11.135+00'),
	('0000005179730599936-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAtCLFMs=', '"12088710347"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "12088710347"}}}', 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005179730599936-0000000000', false, false, 221, '2026-12-29 23:45:11.135+00'),
	('0000005179730599936-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAACsHMrEs=', '"46201089099"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "46201089099"}}}', 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005179730599936-0000000001', false, false, 222, '2026-12-29 23:45:11.135+00'),
	('0000005179730599936-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAtCLFMsAAAAKAAAAAAAAAAAAAAAKwcysSwAAAAoAAAAAAAAAAAAAAAACKWCT', '["12088710347", "46201089099", "36266131"]', NULL, 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005179730599936-0000000002', false, false, 223, '2026-12-29 23:45:11.135+00'),
	('0000005179730599936-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAACQAAAAAAAAAAAAAAAtCLFMsAAAAJAAAAAAAAAAAAAAAKwcysSw==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "12088710347", "46201089099"]', NULL, 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005179730599936-0000000003', false, false, 224, '2026-12-29 23:45:11.135+00'),
	('0000005184025522176-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACv//////////////////pwQ=', '"-22780"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "-22780"}}}', '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', true, '0000005184025522176-0000000000', false, false, 225, '2026-12-29 23:45:11.135+00'),
	('0000005184025522176-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1206, '2026-01-01 00:00:35+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACv//////////////////rgw=', '"-20980"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "-20980"}}}', 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', true, '0000005184025522176-0000000001', false, false, 226, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAZIc=', '"25735"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "25735"}}}', '59cd0cb7cfdd894fff0de8cc3d3edac1a8097b92545539761447799cd0aa468e', true, '0000005184025526272-0000000000', false, false, 227, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAC+Pk=', '"194809"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "194809"}}}', 'b97f3e87ac1786c3a8b713fb59e6ac2aa3420e0cce31914c397ccc30c9269bae', true, '0000005184025526272-0000000001', false, false, 228, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABQTU=', '"82229"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "82229"}}}', 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', true, '0000005184025526272-0000000002', false, false, 229, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["fee", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAmDo=', '"38970"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "38970"}}}', '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005184025526272-0000000003', false, false, 230, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABdDU=', '"95285"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "95285"}}}', '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', true, '0000005184025526272-0000000004', false, false, 231, '2026-12-29 23:45:11.135+00'),
	('0000005184025526272-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABuRU=', '"112917"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "112917"}}}', '57aa8b508ba2251159e97db34c0c31915233590373a76b3af9c875c941b86e53', true, '0000005184025526272-0000000005', false, false, 232, '2026-12-29 23:45:11.135+00'),
	('0000005188320489472-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o="]', '["fee", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', 'fee', 'AAAACv//////////////////+jk=', '"-1479"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "-1479"}}}', '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005188320489472-0000000003', false, false, 253, '2026-12-29 23:45:11.135+00'),
	('0000005184025530368-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAADgAAABpudWwgACwgcXVvdGUgJyBhbmQgXE4JdGFiCgAA', '"0x6e756c20002c2071756f7465202720616e64205c4e097461620a"', NULL, 'c6f02aa45a3bdb0ee8bd4826cf0224a4a34f895391aec7905f2f4802e02455f5', true, '0000005184025530368-0000000000', false, false, 233, '2026-12-29 23:45:11.135+00'),
	('0000005184025534464-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAdhcHByb3ZlAA==", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs=", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["approve", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'approve', 'AAAAEAAAAAEAAAACAAAACgAAAAAAAAAAAAAABK8H54AAAAADAABINw==', '["20116400000", 18487]', '{"event": "Approve", "params": {"from": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "amount": {"type": "i128", "value": "20116400000"}, "spender": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "expiration_ledger": {"type": "u32", "value": 18487}}}', '59cd0cb7cfdd894fff0de8cc3d3edac1a8097b92545539761447799cd0aa468e', true, '0000005184025534464-0000000000', false, false, 234, '2026-12-29 23:45:11.135+00'),
	('0000005184025538560-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI=", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs="]', '["transfer", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"]', 'transfer', 'AAAACgAAAAAAAAADkTRItYx2QAA=', '"65803300000000000000"', NULL, 'b97f3e87ac1786c3a8b713fb59e6ac2aa3420e0cce31914c397ccc30c9269bae', true, '0000005184025538560-0000000000', false, false, 235, '2026-12-29 23:45:11.135+00'),
	('0000005184025542656-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAAEgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAvR01g=', '"198300504"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG"}, "from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "198300504"}}}', 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', true, '0000005184025542656-0000000000', false, false, 236, '2026-12-29 23:45:11.135+00'),
	('0000005184025542656-0000000001', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQ==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAD1OT1ZBOkdDQjRON0xNQ0xUN1gyWFhFTDVVVkMyNFhEUTRCRFNJQ1JFNFM1UFc3V1NTNTI0WDZGSlpFWkczAAAA"]', '["transfer", "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "NOVA:GCB4N7LMCLT7X2XXEL5UVC24XDQ4BDSICRE4S5PW7WSS524X6FJZEZG3"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAGOgws=', '"26116875"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG"}, "amount": {"type": "i128", "value": "26116875"}}}', 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', true, '0000005184025542656-0000000001', false, false, 237, '2026-12-29 23:45:11.135+00'),
	('0000005184025542656-0000000002', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAARQT09M", "AAAADwAAAARzd2Fw"]', '["POOL", "swap"]', 'POOL', 'AAAAEQAAAAEAAAAFAAAADwAAAAZjYWxsZXIAAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++ytAAAADwAAAA90b2tlbl9hbW91bnRfaW4AAAAACgAAAAAAAAAAAAAAAAvR01gAAAAPAAAAEHRva2VuX2Ftb3VudF9vdXQAAAAKAAAAAAAAAAAAAAAAAY6DCwAAAA8AAAAIdG9rZW5faW4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAADwAAAAl0b2tlbl9vdXQAAAAAAAASAAAAAX0jezQeb0wLvY2RuT0OrvqXBIyEIKjRlKiuZ7R6COFJ', '{"caller": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token_in": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "token_out": "CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R", "token_amount_in": "198300504", "token_amount_out": "26116875"}', NULL, 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', true, '0000005184025542656-0000000002', false, false, 238, '2026-12-29 23:45:11.135+00'),
	('0000005184025546752-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAFVVP6JU=', '"91625613461"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "91625613461"}}}', '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005184025546752-0000000000', false, false, 239, '2026-12-29 23:45:11.135+00'),
	('0000005184025546752-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABZG+PAA=', '"23920000000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "23920000000"}}}', '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005184025546752-0000000001', false, false, 240, '2026-12-29 23:45:11.135+00'),
	('0000005184025546752-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAAdkZXBvc2l0AA=="]', '["SoroswapPair", "deposit"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAGAAAADwAAAAhhbW91bnRfMAAAAAoAAAAAAAAAAAAAABVVT+iVAAAADwAAAAhhbW91bnRfMQAAAAoAAAAAAAAAAAAAAAWRvjwAAAAADwAAAAlsaXF1aWRpdHkAAAAAAAAKAAAAAAAAAAAAAAAFkb48AAAAAA8AAAANbmV3X3Jlc2VydmVfMAAAAAAAAAoAAAAAAAAAAAAAKaqgEkMEAAAADwAAAA1uZXdfcmVzZXJ2ZV8xAAAAAAAACgAAAAAAAAAAAAAK4KeNMAAAAAAPAAAAAnRvAAAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6g==', '{"to": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "amount_0": "91625613461", "amount_1": "23920000000", "liquidity": "23920000000", "new_reserve_0": "45812806730500", "new_reserve_1": "11960000000000"}', NULL, '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005184025546752-0000000002', false, false, 241, '2026-12-29 23:45:11.135+00'),
	('0000005184025546752-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAANhZGQA"]', '["SoroswapRouter", "add"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAAHAAAADwAAAAhhbW91bnRfYQAAAAoAAAAAAAAAAAAAABVVT+iVAAAADwAAAAhhbW91bnRfYgAAAAoAAAAAAAAAAAAAAAWRvjwAAAAADwAAAAlsaXF1aWRpdHkAAAAAAAAKAAAAAAAAAAAAAAAFkb48AAAAAA8AAAAEcGFpcgAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gIAAAAPAAAAAnRvAAAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAA8AAAAHdG9rZW5fYQAAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAADwAAAAd0b2tlbl9iAAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=', '{"to": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "pair": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "token_a": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "token_b": "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "amount_a": "91625613461", "amount_b": "23920000000", "liquidity": "23920000000"}', NULL, '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', true, '0000005184025546752-0000000003', false, false, 242, '2026-12-29 23:45:11.135+00'),
	('0000005184025550848-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAAEgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQ==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAvR01g=', '"198300504"', NULL, '39db4eb99bfdeccd7e56be646418906dd2cabf04f90121eed01b5850afaed7e1', true, '0000005184025550848-0000000000', false, false, 243, '2026-12-29 23:45:11.135+00'),
	('0000005184025554944-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAAwAAAAMAAAANAAAAIKcpmns2Dxd1vHTFd+E0ngsDM4ypXlLV42mgpnBOtvJR', '["4000", 3, "0xa7299a7b360f1775bc74c577e1349e0b03338ca95e52d5e369a0a6704eb6f251"]', NULL, '723ce0017d2828d2a06148249b098087fd7d30aae028e45e8aacddfb98d2523d', true, '0000005184025554944-0000000000', false, false, 244, '2026-12-29 23:45:11.135+00'),
	('0000005184025559040-0000000000', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAAwAAAAMAAAANAAAAIKcpmns2Dxd1vHTFd+E0ngsDM4ypXlLV42mgpnBOtvJR', '["4000", 3, "0xa7299a7b360f1775bc74c577e1349e0b03338ca95e52d5e369a0a6704eb6f251"]', NULL, '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', true, '0000005184025559040-0000000000', false, false, 245, '2026-12-29 23:45:11.135+00'),
	('0000005184025559040-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAljb21wbGV0ZWQAAAA="]', '["match", "completed"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+gAAAAEAAAAAEAAAABAAAADwAAAAdQbGF5ZXIxAAAAAAoAAAAAAAAAAAAAAABhwGoA', '["4000", ["Player1"], "1640000000"]', NULL, '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', true, '0000005184025559040-0000000001', false, false, 246, '2026-12-29 23:45:11.135+00'),
	('0000005184025563136-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAARQT09M", "AAAADwAAAARzd2Fw"]', '["POOL", "swap"]', 'POOL', 'AAAAEQAAAAEAAAAFAAAADwAAAAZjYWxsZXIAAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++ytAAAADwAAAA90b2tlbl9hbW91bnRfaW4AAAAACgAAAAAAAAAAAAAAAAvR01gAAAAPAAAAEHRva2VuX2Ftb3VudF9vdXQAAAAKAAAAAAAAAAAAAAAAAY6DCwAAAA8AAAAIdG9rZW5faW4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAADwAAAAl0b2tlbl9vdXQAAAAAAAASAAAAAX0jezQeb0wLvY2RuT0OrvqXBIyEIKjRlKiuZ7R6COFJ', '{"caller": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token_in": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "token_out": "CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R", "token_amount_in": "198300504", "token_amount_out": "26116875"}', NULL, 'fa0d662b5577d5aa211fa492e0ce552134121f84648a8396b7418f3eca3f7a90', true, '0000005184025563136-0000000000', false, false, 247, '2026-12-29 23:45:11.135+00'),
	('0000005184025567232-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnw=", "AAAAEgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsA==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB", "CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAACiYwuA=', '"681100000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR"}, "from": {"type": "Address", "value": "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"}, "amount": {"type": "i128", "value": "681100000"}}}', '57aa8b508ba2251159e97db34c0c31915233590373a76b3af9c875c941b86e53', true, '0000005184025567232-0000000000', false, false, 248, '2026-12-29 23:45:11.135+00'),
	('0000005184025567232-0000000001', 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAAlkZXBvc2l0ZWQAAAA=", "AAAAEgAAAAAAAAAAFMTFXXHECip1rdimSRJHxiEuClzT6Pc3cHUJOchWsnw="]', '["deposited", "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"]', 'deposited', 'AAAAEQAAAAEAAAABAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAAAAomMLg', '{"amount": "681100000"}', '{"event": "Deposited", "params": {"from": {"type": "Address", "value": "GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB"}, "amount": {"type": "i128", "value": "681100000"}}}', '57aa8b508ba2251159e97db34c0c31915233590373a76b3af9c875c941b86e53', true, '0000005184025567232-0000000001', false, false, 249, '2026-12-29 23:45:11.135+00'),
	('0000005188320489472-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACv//////////////////6Eg=', '"-6072"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "-6072"}}}', '59cd0cb7cfdd894fff0de8cc3d3edac1a8097b92545539761447799cd0aa468e', true, '0000005188320489472-0000000000', false, false, 250, '2026-12-29 23:45:11.135+00'),
	('0000005188320489472-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAERRkLlJRnWn02pItOABa9E/E1Ia5sTmLCT1aW9fWMN0="]', '["fee", "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"]', 'fee', 'AAAACv//////////////////tUU=', '"-19131"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAIRIZBOKJIZ22PU3KJC2OAALL2E7RGUQ243COMLBE6VUW6X2YYN3DOJ"}, "amount": {"type": "i128", "value": "-19131"}}}', '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', true, '0000005188320489472-0000000004', false, false, 254, '2026-12-29 23:45:11.135+00'),
	('0000005188320489472-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1207, '2026-01-01 00:00:40+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4="]', '["fee", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"]', 'fee', 'AAAACv//////////////////wgg=', '"-15864"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "amount": {"type": "i128", "value": "-15864"}}}', '57aa8b508ba2251159e97db34c0c31915233590373a76b3af9c875c941b86e53', true, '0000005188320489472-0000000005', false, false, 255, '2026-12-29 23:45:11.135+00'),
	('0000005188320493568-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAA2Uo=', '"55626"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "55626"}}}', '080444f766b17ec7ae532b8c4f17a5d0819453cac6dfe5533cc7d5a77a913d54', true, '0000005188320493568-0000000000', false, false, 256, '2026-12-29 23:45:11.135+00'),
	('0000005188320493568-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["fee", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAtvs=', '"46843"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "amount": {"type": "i128", "value": "46843"}}}', '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005188320493568-0000000001', false, false, 257, '2026-12-29 23:45:11.135+00'),
	('0000005188320493568-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAA1/c=', '"55287"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "55287"}}}', 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005188320493568-0000000002', false, false, 258, '2026-12-29 23:45:11.135+00'),
	('0000005188320497664-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs=", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["transfer", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'transfer', 'AAAACgAAAAAAAAAOE7ebTk1bgAA=', '"259675192000000000000"', NULL, '080444f766b17ec7ae532b8c4f17a5d0819453cac6dfe5533cc7d5a77a913d54', true, '0000005188320497664-0000000000', false, false, 259, '2026-12-29 23:45:11.135+00'),
	('0000005188320501760-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAATYB4wAAAAKAAAAAAAAAAAAAAAAEnkkTQAAAAoAAAAAAAAAAAAAAAAAA7hX', '["81266572", "309929037", "243799"]', NULL, 'e0f293f86df1853e7ddc739dd92b4fa4c3c554b60287b46081cd8c607fc79ef9', true, '0000005188320501760-0000000000', false, false, 260, '2026-12-29 23:45:11.135+00'),
	('0000005188320505856-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABWycbP8=', '"23297027327"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "23297027327"}}}', '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005188320505856-0000000000', false, false, 261, '2026-12-29 23:45:11.135+00'),
	('0000005188320505856-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAWnQjbw=', '"6070242748"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "6070242748"}}}', '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005188320505856-0000000001', false, false, 262, '2026-12-29 23:45:11.135+00'),
	('0000005188320505856-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAFbJxs/wAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAAAAAAAAAAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAAAAAAAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAABadCNvAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', '{"to": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "amount_0_in": "23297027327", "amount_1_in": "0", "amount_0_out": "0", "amount_1_out": "6070242748"}', NULL, '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005188320505856-0000000002', false, false, 263, '2026-12-29 23:45:11.135+00'),
	('0000005188320505856-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAVsnGz/AAAACgAAAAAAAAAAAAAAAWnQjbwAAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAAA8AAAACdG8AAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', '{"to": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "path": ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "amounts": ["23297027327", "6070242748"]}', NULL, '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005188320505856-0000000003', false, false, 264, '2026-12-29 23:45:11.135+00'),
	('0000005188320509952-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAAQ==', 'null', NULL, '1526921898029d9923e89145519cdaac174c3eb11d9051ff153068f95c8baed7', true, '0000005188320509952-0000000000', false, false, 265, '2026-12-29 23:45:11.135+00'),
	('0000005188320514048-0000000000', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA"]', '["SoroswapRouter"]', 'SoroswapRouter', 'AAAAAQ==', 'null', NULL, '14b67eeedd02dc430f6b6d5beac8cc38e50d591e14b06e2ab33105d93820de3e', true, '0000005188320514048-0000000000', false, false, 266, '2026-12-29 23:45:11.135+00'),
	('0000005188320518144-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAATYB4w=', '"81266572"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "81266572"}}}', 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005188320518144-0000000000', false, false, 267, '2026-12-29 23:45:11.135+00'),
	('0000005188320518144-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAABJ5JE0=', '"309929037"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "309929037"}}}', 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005188320518144-0000000001', false, false, 268, '2026-12-29 23:45:11.135+00'),
	('0000005188320518144-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAATYB4wAAAAKAAAAAAAAAAAAAAAAEnkkTQAAAAoAAAAAAAAAAAAAAAAAA7hX', '["81266572", "309929037", "243799"]', NULL, 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005188320518144-0000000002', false, false, 269, '2026-12-29 23:45:11.135+00'),
	('0000005188320518144-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAACQAAAAAAAAAAAAAAAATYB4wAAAAJAAAAAAAAAAAAAAAAEnkkTQ==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "81266572", "309929037"]', NULL, 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005188320518144-0000000003', false, false, 270, '2026-12-29 23:45:11.135+00'),
	('0000005188320522240-0000000000', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAARzd2Fw"]', '["swap"]', 'swap', 'AAAACn////////////////////8=', '"170141183460469231731687303715884105727"', NULL, '6741b3911c89a53057221c7beb42dd39c39db8b39325c761f2489f9161a775d0', true, '0000005188320522240-0000000000', false, false, 271, '2026-12-29 23:45:11.135+00'),
	('0000005188320526336-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACn////////////////////8=', '"170141183460469231731687303715884105727"', NULL, '3ba5c8a93f9a019061523339c20b5771506571b8799599ab696b6285da5d6a2e', true, '0000005188320526336-0000000000', false, false, 272, '2026-12-29 23:45:11.135+00'),
	('0000005192615456768-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACv//////////////////59w=', '"-6180"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "-6180"}}}', '080444f766b17ec7ae532b8c4f17a5d0819453cac6dfe5533cc7d5a77a913d54', true, '0000005192615456768-0000000000', false, false, 273, '2026-12-29 23:45:11.135+00'),
	('0000005192615456768-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["fee", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'fee', 'AAAACv//////////////////+/c=', '"-1033"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"}, "amount": {"type": "i128", "value": "-1033"}}}', '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', true, '0000005192615456768-0000000001', false, false, 274, '2026-12-29 23:45:11.135+00'),
	('0000005192615456768-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1208, '2026-01-01 00:00:45+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACv//////////////////63g=', '"-5256"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "-5256"}}}', 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', true, '0000005192615456768-0000000002', false, false, 275, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "100"}}}', '59b58ee039a6b253ec612215dd55b257a7cb3baed431dd5c68afb987320d8c3b', true, '0000005192615460864-0000000000', false, false, 276, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "100"}}}', 'b67b484a9f18d25dce54532d531e580033931089795f81e89c7d79feaa063f73', true, '0000005192615460864-0000000001', false, false, 277, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0="]', '["fee", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "100"}}}', '40354cbef53d54b82b6fb5b9054a7c443523b941d69fb973455e2e9735a1c282', true, '0000005192615460864-0000000002', false, false, 278, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["fee", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "100"}}}', 'ba4ca73e60fd6efb475db4447d3c9f99c1dd605c4de867fb80cc5d6d8ebd53c9', true, '0000005192615460864-0000000003', false, false, 279, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["fee", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "100"}}}', 'd822a1114bc39c429d286d4639bf11ffba70211a0330895a72dcd8fa13564555', true, '0000005192615460864-0000000004', false, false, 280, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000005', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAfTY=', '"32054"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "32054"}}}', 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005192615460864-0000000005', false, false, 281, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000006', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABL5k=', '"77721"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "77721"}}}', 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005192615460864-0000000006', false, false, 282, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000007', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABTew=', '"85484"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "85484"}}}', 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', true, '0000005192615460864-0000000007', false, false, 283, '2026-12-29 23:45:11.135+00'),
	('0000005192615460864-0000000008', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAhhc=', '"34327"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "34327"}}}', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005192615460864-0000000008', false, false, 284, '2026-12-29 23:45:11.135+00'),
	('0000005196910428160-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACYp8=', '"156319"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "156319"}}}', '4139e03e4aebbb3c8b78a88ff288508e55cf3e62f2677cf2eee4dae998b64733', true, '0000005196910428160-0000000000', false, false, 314, '2026-12-29 23:45:11.135+00'),
	('0000005192615464960-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAhoQJAA=', '"9027200000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "9027200000"}}}', '59b58ee039a6b253ec612215dd55b257a7cb3baed431dd5c68afb987320d8c3b', true, '0000005192615464960-0000000000', false, false, 285, '2026-12-29 23:45:11.135+00'),
	('0000005192615469056-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAADAAAADwAAAAZhbW91bnQAAAAAAA4AAAABNQAAAAAAAA8AAAALdG9fbXV4ZWRfaWQAAAAAEAAAAAEAAAAAAAAADwAAAAh0b2tlbl9pZAAAAAr/////////////////////', '{"amount": "5", "token_id": "-1", "to_muxed_id": []}', NULL, '4bb0b12ea0b0e03c834043091b3b65fe0b0eae8d32e2ce243387e2f03c27a2fb', true, '0000005192615469056-0000000000', false, false, 286, '2026-12-29 23:45:11.135+00'),
	('0000005192615473152-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "native"]', 'transfer', 'AAAAEQAAAAEAAAACAAAADwAAAAZhbW91bnQAAAAAAAoAAAAAAAAAAAAAACKKVk5AAAAADwAAAAt0b19tdXhlZF9pZAAAAAAOAAAACm9yZGVyIDQ4NTYAAA==', '{"amount": "148349800000", "to_muxed_id": "order 4856"}', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "148349800000"}, "to_muxed_id": {"type": "Option<Val>", "value": "order 4856"}}}', 'b67b484a9f18d25dce54532d531e580033931089795f81e89c7d79feaa063f73', true, '0000005192615473152-0000000000', false, false, 287, '2026-12-29 23:45:11.135+00'),
	('0000005192615477248-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAbN7g7vLJGPoqKDHD9f6VWStaU6Ep1Iq++eZhfpn77K0=", "AAAAEgAAAAAAAAAA8LUrFK4uuVsVtW5sEJ9Cq7f5Nb8VYeK3PCAitmJx9G4=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAACveeA=', '"11500000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3"}, "from": {"type": "Address", "value": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"}, "amount": {"type": "i128", "value": "11500000"}}}', '40354cbef53d54b82b6fb5b9054a7c443523b941d69fb973455e2e9735a1c282', true, '0000005192615477248-0000000000', false, false, 288, '2026-12-29 23:45:11.135+00'),
	('0000005192615481344-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAApPXX2A=', '"11070300000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "11070300000"}}}', 'ba4ca73e60fd6efb475db4447d3c9f99c1dd605c4de867fb80cc5d6d8ebd53c9', true, '0000005192615481344-0000000000', false, false, 289, '2026-12-29 23:45:11.135+00'),
	('0000005192615485440-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE=", "AAAAEgAAAAAAAAAA4OgD66HHf+jEQl2h95iTNYoTpIiizknORyoe0Y/KMp0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR", "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAFSsRzKA=', '"90916900000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6"}, "from": {"type": "Address", "value": "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"}, "amount": {"type": "i128", "value": "90916900000"}}}', 'd822a1114bc39c429d286d4639bf11ffba70211a0330895a72dcd8fa13564555', true, '0000005192615485440-0000000000', false, false, 290, '2026-12-29 23:45:11.135+00'),
	('0000005192615489536-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAptQl8=', '"174932575"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "174932575"}}}', 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005192615489536-0000000000', false, false, 291, '2026-12-29 23:45:11.135+00'),
	('0000005192615489536-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAACe3Vb4=', '"666326462"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "666326462"}}}', 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005192615489536-0000000001', false, false, 292, '2026-12-29 23:45:11.135+00'),
	('0000005192615489536-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAACe3Vb4AAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAKbUJfAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV', '{"to": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "amount_0_in": "0", "amount_1_in": "174932575", "amount_0_out": "666326462", "amount_1_out": "0"}', NULL, 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005192615489536-0000000002', false, false, 293, '2026-12-29 23:45:11.135+00'),
	('0000005192615489536-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAAKbUJfAAAACgAAAAAAAAAAAAAAACe3Vb4AAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV', '{"to": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "path": ["CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"], "amounts": ["174932575", "666326462"]}', NULL, 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005192615489536-0000000003', false, false, 294, '2026-12-29 23:45:11.135+00'),
	('0000005192615493632-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAChWuD8=', '"676771903"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "676771903"}}}', 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005192615493632-0000000000', false, false, 295, '2026-12-29 23:45:11.135+00'),
	('0000005192615493632-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAJml+XY=', '"2577791350"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "2577791350"}}}', 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005192615493632-0000000001', false, false, 296, '2026-12-29 23:45:11.135+00'),
	('0000005192615493632-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAChWuD8AAAAKAAAAAAAAAAAAAAAAmaX5dgAAAAoAAAAAAAAAAAAAAAAAHvrr', '["676771903", "2577791350", "2030315"]', NULL, 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005192615493632-0000000002', false, false, 297, '2026-12-29 23:45:11.135+00'),
	('0000005192615493632-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAACQAAAAAAAAAAAAAAAChWuD8AAAAJAAAAAAAAAAAAAAAAmaX5dg==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "676771903", "2577791350"]', NULL, 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005192615493632-0000000003', false, false, 298, '2026-12-29 23:45:11.135+00'),
	('0000005192615497728-0000000000', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA"]', '["SoroswapRouter"]', 'SoroswapRouter', 'AAAABf//////////', '"18446744073709551615"', NULL, '9ebdb899acccd29c64bca16c8c0faa71cdc3692538e8498936177272a670a643', true, '0000005192615497728-0000000000', false, false, 299, '2026-12-29 23:45:11.135+00'),
	('0000005192615501824-0000000000', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA=="]', '["player"]', 'player', 'AAAAA/////8=', '4294967295', NULL, '9ff057ad2f748c3c4fc0e746e2f891f5df5b3abf22c0fd01371a6e443127baa7', true, '0000005192615501824-0000000000', false, false, 300, '2026-12-29 23:45:11.135+00'),
	('0000005192615505920-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAAEgAAAAAAAAAA/3j3mkGP0hdFBnGy4BZ5FqBFSsyQwkqHAmDpmlNCQQw=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "GD7XR542IGH5EF2FAZY3FYAWPELKARKKZSIMESUHAJQOTGSTIJAQYRZY", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAD6PoA=', '"16400000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GD7XR542IGH5EF2FAZY3FYAWPELKARKKZSIMESUHAJQOTGSTIJAQYRZY"}, "from": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "amount": {"type": "i128", "value": "16400000"}}}', 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', true, '0000005192615505920-0000000000', false, false, 301, '2026-12-29 23:45:11.135+00'),
	('0000005192615505920-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAGDGK4A=', '"1623600000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "from": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "amount": {"type": "i128", "value": "1623600000"}}}', 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', true, '0000005192615505920-0000000001', false, false, 302, '2026-12-29 23:45:11.135+00'),
	('0000005192615505920-0000000002', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAVjbGFpbQAAAA=="]', '["match", "claim"]', 'match', 'AAAAEAAAAAEAAAAEAAAABQAAAAAAAA+gAAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxwAAAAKAAAAAAAAAAAAAAAAYMYrgAAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwg=', '["4000", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "1623600000", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"]', NULL, 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', true, '0000005192615505920-0000000002', false, false, 303, '2026-12-29 23:45:11.135+00'),
	('0000005192615510016-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI=", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAHWYEKA=', '"1972900000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "1972900000"}}}', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005192615510016-0000000000', false, false, 304, '2026-12-29 23:45:11.135+00'),
	('0000005192615510016-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdkZXBvc2l0AA=="]', '["match", "deposit"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAAB', '["4001", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", null]', NULL, '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005192615510016-0000000001', false, false, 305, '2026-12-29 23:45:11.135+00'),
	('0000005192615510016-0000000002', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAAwAAAAEAAAANAAAAILvdxe9JjrdWqCohkNlD50P7Rpyqd4fsIaSgXRQRYCL0', '["4001", 1, "0xbbddc5ef498eb756a82a2190d943e743fb469caa7787ec21a4a05d14116022f4"]', NULL, '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005192615510016-0000000002', false, false, 306, '2026-12-29 23:45:11.135+00'),
	('0000005192615510016-0000000003', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["player", "snapshot"]', 'player', 'AAAAEAAAAAEAAAADAAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzIAAAAFAAAAAAAAAAAAAAAKAAAAAAAAAAAAAAAAdZgQoA==', '["GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "0", "1972900000"]', NULL, '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005192615510016-0000000003', false, false, 307, '2026-12-29 23:45:11.135+00'),
	('0000005192615514112-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAVjbGFpbQAAAA=="]', '["match", "claim"]', 'match', 'AAAAA/////8=', '4294967295', NULL, 'efdd517a8e8d543819327ebd37102d45e5591096a3a7acf7fce65d0d0b7e03dc', true, '0000005192615514112-0000000000', false, false, 308, '2026-12-29 23:45:11.135+00'),
	('0000005192615518208-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAADgAAABpudWwgACwgcXVvdGUgJyBhbmQgXE4JdGFiCgAA", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "0x6e756c20002c2071756f7465202720616e64205c4e097461620a", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAGDGK4A=', '"1623600000"', NULL, '20e1dec7e8e4dc71746cbe20c8f4d11b85aefdd5116887e68f266d2d5128e278', true, '0000005192615518208-0000000000', false, false, 309, '2026-12-29 23:45:11.135+00'),
	('0000005196910424064-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE="]', '["fee", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"]', 'fee', 'AAAACv//////////////////6BY=', '"-6122"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4"}, "amount": {"type": "i128", "value": "-6122"}}}', 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', true, '0000005196910424064-0000000000', false, false, 310, '2026-12-29 23:45:11.135+00'),
	('0000005196910424064-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyDJ3mJTleWLE/sLLcqCjGn9kuNzcCknbJdpuYYcDWzI="]', '["fee", "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"]', 'fee', 'AAAACv//////////////////9MY=', '"-2874"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU"}, "amount": {"type": "i128", "value": "-2874"}}}', 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', true, '0000005196910424064-0000000001', false, false, 311, '2026-12-29 23:45:11.135+00'),
	('0000005196910424064-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAzyj+CDxT240ZpnwPqZZ9UWGSr3L+ggC03kO9QDX/NiI="]', '["fee", "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"]', 'fee', 'AAAACv//////////////////4yU=', '"-7387"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP"}, "amount": {"type": "i128", "value": "-7387"}}}', 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', true, '0000005196910424064-0000000002', false, false, 312, '2026-12-29 23:45:11.135+00'),
	('0000005196910424064-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1209, '2026-01-01 00:00:50+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAc4bAbUW1UDSsvBCTlCP9quew8kH+vM+nk2EzvRZwWRs="]', '["fee", "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"]', 'fee', 'AAAACv//////////////////5Kw=', '"-6996"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H"}, "amount": {"type": "i128", "value": "-6996"}}}', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', true, '0000005196910424064-0000000003', false, false, 313, '2026-12-29 23:45:11.135+00'),
	('0000005196910428160-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["fee", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABNUo=', '"79178"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "79178"}}}', 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005196910428160-0000000001', false, false, 315, '2026-12-29 23:45:11.135+00'),
	('0000005196910428160-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["fee", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAChJg=', '"165016"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "165016"}}}', 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910428160-0000000002', false, false, 316, '2026-12-29 23:45:11.135+00'),
	('0000005196910432256-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAAAAAAA2xX9ptXqG/Y4TRntlrfpUix1jU2kzlCIOMpXKmkZDlE="]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR"]', 'transfer', 'AAAACgAAAAAAAAAP8s8gk0uBgAA=', '"294197400000000000000"', NULL, '4139e03e4aebbb3c8b78a88ff288508e55cf3e62f2677cf2eee4dae998b64733', true, '0000005196910432256-0000000000', false, false, 317, '2026-12-29 23:45:11.135+00'),
	('0000005196910436352-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAZGEWM4=', '"6736337102"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "6736337102"}}}', 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005196910436352-0000000000', false, false, 318, '2026-12-29 23:45:11.135+00'),
	('0000005196910436352-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQ==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAABfd0sXg=', '"25626456440"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "from": {"type": "Address", "value": "CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ"}, "amount": {"type": "i128", "value": "25626456440"}}}', 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005196910436352-0000000001', false, false, 319, '2026-12-29 23:45:11.135+00'),
	('0000005196910436352-0000000002', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAV0cmFkZQAAAA==", "AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==", "AAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCA==", "AAAAEgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLw=="]', '["trade", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]', 'trade', 'AAAAEAAAAAEAAAADAAAACgAAAAAAAAAAAAAAAZGEWM4AAAAKAAAAAAAAAAAAAAAF93SxeAAAAAoAAAAAAAAAAAAAAAABNF1z', '["6736337102", "25626456440", "20209011"]', NULL, 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005196910436352-0000000002', false, false, 320, '2026-12-29 23:45:11.135+00'),
	('0000005196910436352-0000000003', 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAARzd2Fw", "AAAAEAAAAAEAAAACAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4=", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0="]', '["swap", ["CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"], "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"]', 'swap', 'AAAAEAAAAAEAAAAFAAAAEgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABIAAAABBpIWD8cpYH1mWz4AVCHdw84XcoKnfJLepBmisLn5jE4AAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAACQAAAAAAAAAAAAAAAZGEWM4AAAAJAAAAAAAAAAAAAAAF93SxeA==', '["CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ", "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "6736337102", "25626456440"]', NULL, 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005196910436352-0000000003', false, false, 321, '2026-12-29 23:45:11.135+00'),
	('0000005196910440448-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg=="]', '["transfer"]', 'transfer', 'AAAADgAAABpudWwgACwgcXVvdGUgJyBhbmQgXE4JdGFiCgAA', '"0x6e756c20002c2071756f7465202720616e64205c4e097461620a"', NULL, '50bedeef9d0b2bb9d4cfc8163401d91c946eade032e193da1d8ac714d2cf57b7', true, '0000005196910440448-0000000000', false, false, 322, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAAEgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJw==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAlKy5RE=', '"9977390353"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA"}, "from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "9977390353"}}}', 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000000', false, false, 323, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000001', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJw==", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=", "AAAADgAAAD1OT1ZBOkdDQjRON0xNQ0xUN1gyWFhFTDVVVkMyNFhEUTRCRFNJQ1JFNFM1UFc3V1NTNTI0WDZGSlpFWkczAAAA"]', '["transfer", "CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM", "NOVA:GCB4N7LMCLT7X2XXEL5UVC24XDQ4BDSICRE4S5PW7WSS524X6FJZEZG3"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAS2m8WM=', '"5060882787"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "from": {"type": "Address", "value": "CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA"}, "amount": {"type": "i128", "value": "5060882787"}}}', 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000001', false, false, 324, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000002', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAAZzZW5kZXIAAA=="]', '["swap", "sender"]', 'swap', 'AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0=', '"GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000002', false, false, 325, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000003', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAApzZWxsX3Rva2VuAAA="]', '["swap", "sell_token"]', 'swap', 'AAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg==', '"CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000003', false, false, 326, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000004', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAAxvZmZlcl9hbW91bnQ="]', '["swap", "offer_amount"]', 'swap', 'AAAACgAAAAAAAAAAAAAAAlKy5RE=', '"9977390353"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000004', false, false, 327, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000005', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAABZhY3R1YWwgcmVjZWl2ZWQgYW1vdW50AAA="]', '["swap", "actual received amount"]', 'swap', 'AAAACgAAAAAAAAAAAAAAAlKy5RE=', '"9977390353"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000005', false, false, 328, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000006', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAAlidXlfdG9rZW4AAAA="]', '["swap", "buy_token"]', 'swap', 'AAAAEgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQ==', '"CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000006', false, false, 329, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000007', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAA1yZXR1cm5fYW1vdW50AAAA"]', '["swap", "return_amount"]', 'swap', 'AAAACgAAAAAAAAAAAAAAAS2m8WM=', '"5060882787"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000007', false, false, 330, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000008', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAAA1zcHJlYWRfYW1vdW50AAAA"]', '["swap", "spread_amount"]', 'swap', 'AAAACgAAAAAAAAAAAAAAAAAmnIk=', '"2530441"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000008', false, false, 331, '2026-12-29 23:45:11.135+00'),
	('0000005196910444544-0000000009', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADgAAAARzd2Fw", "AAAADgAAABNyZWZlcnJhbF9mZWVfYW1vdW50AA=="]', '["swap", "referral_fee_amount"]', 'swap', 'AAAACgAAAAAAAAAAAAAAAAAAAAA=', '"0"', NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005196910444544-0000000009', false, false, 332, '2026-12-29 23:45:11.135+00'),
	('0000005201205391360-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAFdNgsdr1D7mFXZU/nB7KTEKM3gHO9eHnv5WDh6pEzxw="]', '["fee", "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"]', 'fee', 'AAAACv//////////////////p+I=', '"-22558"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK"}, "amount": {"type": "i128", "value": "-22558"}}}', '4139e03e4aebbb3c8b78a88ff288508e55cf3e62f2677cf2eee4dae998b64733', true, '0000005201205391360-0000000000', false, false, 333, '2026-12-29 23:45:11.135+00'),
	('0000005201205391360-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAB6tBkgG19T/0hvwJyEbPPDZiztKCjtN0cWobIQVFUMA="]', '["fee", "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"]', 'fee', 'AAAACv//////////////////5b8=', '"-6721"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH"}, "amount": {"type": "i128", "value": "-6721"}}}', 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', true, '0000005201205391360-0000000001', false, false, 334, '2026-12-29 23:45:11.135+00'),
	('0000005201205391360-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1210, '2026-01-01 00:00:55+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["fee", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'fee', 'AAAACv//////////////////8AQ=', '"-4092"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "-4092"}}}', 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', true, '0000005201205391360-0000000002', false, false, 335, '2026-12-29 23:45:11.135+00'),
	('0000005201205395456-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI="]', '["fee", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAASw=', '"300"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA"}, "amount": {"type": "i128", "value": "300"}}}', '6c8d6a837ec21ef20be653bec2cc80451c6bd3616e956e399b6a8773f365938a', false, '0000005201205395456-0000000000', false, false, 336, '2026-12-29 23:45:11.135+00'),
	('0000005201205395456-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAAAAGQ=', '"100"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "100"}}}', '88676b6e7683d8610cc8d8d240df0b93f22ff497ea3d900638553333308d0095', true, '0000005201205395456-0000000001', false, false, 337, '2026-12-29 23:45:11.135+00'),
	('0000005201205395456-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0="]', '["fee", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAACFZk=', '"136601"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "136601"}}}', '66bede089b434b162121e4cc2eaae61661870948fe6777755b5178cf08fa430b', true, '0000005201205395456-0000000002', false, false, 338, '2026-12-29 23:45:11.135+00'),
	('0000005201205395456-0000000003', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["fee", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABFEg=', '"70728"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "70728"}}}', 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005201205395456-0000000003', false, false, 339, '2026-12-29 23:45:11.135+00'),
	('0000005201205395456-0000000004', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACgAAAAAAAAAAAAAAAAABpN4=', '"107742"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "107742"}}}', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205395456-0000000004', false, false, 340, '2026-12-29 23:45:11.135+00'),
	('0000005201205399552-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAAwAAAAIAAAANAAAAIMORVj8wgE6dufCh8ChjgDUPek7FBdmnyh1j41N9qOkF', '["4001", 2, "0xc391563f30804e9db9f0a1f0286380350f7a4ec505d9a7ca1d63e3537da8e905"]', NULL, 'fbf390760b052b6f0346a2661ead5891547a470d08db34dd868643e76c3473ad', true, '0000005201205399552-0000000000', false, false, 341, '2026-12-29 23:45:11.135+00'),
	('0000005201205407744-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU=", "AAAAEgAAAAAAAAAAmx0sjOOMTpuZMyORFTL3jq2c3mdi8rsYRHRve0yDrNs=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437", "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAC4FHswA=', '"49413600000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365"}, "from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "49413600000"}}}', '88676b6e7683d8610cc8d8d240df0b93f22ff497ea3d900638553333308d0095', true, '0000005201205407744-0000000000', false, false, 342, '2026-12-29 23:45:11.135+00'),
	('0000005201205411840-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAXYbMxPnqHb9uJF0AuKadf2UdSn2GrL9nDvvYVLvOSBE=", "AAAAEgAAAAAAAAAAWkNwyc0NSSRBqVa88ajNgB1DMJHXg9BLPNZfAyb6kzY="]', '["transfer", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M"]', 'transfer', 'AAAACgAAAAAAAADZ4bGOIcCQAAA=', '"4019206400000000000000"', NULL, '66bede089b434b162121e4cc2eaae61661870948fe6777755b5178cf08fa430b', true, '0000005201205411840-0000000000', false, false, 343, '2026-12-29 23:45:11.135+00'),
	('0000005201205415936-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAAjHrmA=', '"147304032"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "from": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "amount": {"type": "i128", "value": "147304032"}}}', 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005201205415936-0000000000', false, false, 344, '2026-12-29 23:45:11.135+00'),
	('0000005201205415936-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAg==", "AAAAEgAAAAAAAAAA7aS75twG4q9eAvPHtPPUU3MgNipJI917k6haOTLEvAo=", "AAAADgAAAAZuYXRpdmUAAA=="]', '["transfer", "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ", "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "native"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAACFkOY4=', '"560216462"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB"}, "from": {"type": "Address", "value": "CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ"}, "amount": {"type": "i128", "value": "560216462"}}}', 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005201205415936-0000000001', false, false, 345, '2026-12-29 23:45:11.135+00'),
	('0000005201205415936-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADgAAAAxTb3Jvc3dhcFBhaXI=", "AAAADwAAAARzd2Fw"]', '["SoroswapPair", "swap"]', 'SoroswapPair', 'AAAAEQAAAAEAAAAFAAAADwAAAAthbW91bnRfMF9pbgAAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAAMYW1vdW50XzBfb3V0AAAACgAAAAAAAAAAAAAAACFkOY4AAAAPAAAAC2Ftb3VudF8xX2luAAAAAAoAAAAAAAAAAAAAAAAIx65gAAAADwAAAAxhbW91bnRfMV9vdXQAAAAKAAAAAAAAAAAAAAAAAAAAAAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', '{"to": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "amount_0_in": "0", "amount_1_in": "147304032", "amount_0_out": "560216462", "amount_1_out": "0"}', NULL, 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005201205415936-0000000002', false, false, 346, '2026-12-29 23:45:11.135+00'),
	('0000005201205415936-0000000003', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA", "AAAADwAAAARzd2Fw"]', '["SoroswapRouter", "swap"]', 'SoroswapRouter', 'AAAAEQAAAAEAAAADAAAADwAAAAdhbW91bnRzAAAAABAAAAABAAAAAgAAAAoAAAAAAAAAAAAAAAAIx65gAAAACgAAAAAAAAAAAAAAACFkOY4AAAAPAAAABHBhdGgAAAAQAAAAAQAAAAIAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxOAAAAEgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAAA8AAAACdG8AAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', '{"to": "GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB", "path": ["CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"], "amounts": ["147304032", "560216462"]}', NULL, 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005201205415936-0000000003', false, false, 347, '2026-12-29 23:45:11.135+00'),
	('0000005201205420032-0000000000', 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADgAAAA5Tb3Jvc3dhcFJvdXRlcgAA"]', '["SoroswapRouter"]', 'SoroswapRouter', 'AAAAA/////8=', '4294967295', NULL, '26098c95328c9730b8a0f9b6571c7a4497b3b42b181a869df8363cb5093f82a7', true, '0000005201205420032-0000000000', false, false, 348, '2026-12-29 23:45:11.135+00'),
	('0000005201205424128-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAyCgvRsYIendCn7wkE/qtP9LmG9IXk/YLsjBKbga/hjI=", "AAAAEgAAAAAAAAAA3blzMjpqGCUlYK5oq1MGHucbbdnaDb9i5u/ba2EdCL4=", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA", "GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAABf//////////', '"18446744073709551615"', NULL, 'dabc0f02396afd45ed9c3d030a5da14e8092ae92f8b91a37d22870df58ace806', true, '0000005201205424128-0000000000', false, false, 349, '2026-12-29 23:45:11.135+00'),
	('0000005201205428224-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAh0cmFuc2Zlcg==", "AAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+o=", "AAAAEgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQ==", "AAAADgAAAD1VU0RDOkdETVpPTFBXT1VRV1FHVUhQWlMzR1lFRUJXQ1VTWEJES1Q3UFhTTEtJWFZLTUxCSEJZUU1XV1ZMAAAA"]', '["transfer", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL"]', 'transfer', 'AAAACgAAAAAAAAAAAAAAAHWYEKA=', '"1972900000"', '{"event": "Transfer", "params": {"to": {"type": "Address", "value": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"}, "from": {"type": "Address", "value": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"}, "amount": {"type": "i128", "value": "1972900000"}}}', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205428224-0000000000', false, false, 350, '2026-12-29 23:45:11.135+00'),
	('0000005201205428224-0000000001', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAdkZXBvc2l0AA=="]', '["match", "deposit"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAAQAAAAAQAAAAEAAAAPAAAABkFjdGl2ZQAA', '["4001", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", ["Active"]]', NULL, '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205428224-0000000001', false, false, 351, '2026-12-29 23:45:11.135+00'),
	('0000005201205428224-0000000002', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAlhY3RpdmF0ZWQAAAA="]', '["match", "activated"]', 'match', 'AAAABQAAAAAAAA+h', '"4001"', NULL, '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205428224-0000000002', false, false, 352, '2026-12-29 23:45:11.135+00'),
	('0000005201205428224-0000000003', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAVtYXRjaAAAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["match", "snapshot"]', 'match', 'AAAAEAAAAAEAAAADAAAABQAAAAAAAA+hAAAAAwAAAAIAAAANAAAAIMORVj8wgE6dufCh8ChjgDUPek7FBdmnyh1j41N9qOkF', '["4001", 2, "0xc391563f30804e9db9f0a1f0286380350f7a4ec505d9a7ca1d63e3537da8e905"]', NULL, '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205428224-0000000003', false, false, 353, '2026-12-29 23:45:11.135+00'),
	('0000005201205428224-0000000004', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAAZwbGF5ZXIAAA==", "AAAADwAAAAhzbmFwc2hvdA=="]', '["player", "snapshot"]', 'player', 'AAAAEAAAAAEAAAADAAAAEgAAAAAAAAAAVmEhOlgVifsxcevPMtNL/8tdLbSOHwPRm5MsF7OL/+oAAAAFAAAAAAAAAAAAAAAKAAAAAAAAAAAAAAAAdZgQoA==', '["GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "0", "1972900000"]', NULL, '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005201205428224-0000000004', false, false, 354, '2026-12-29 23:45:11.135+00'),
	('0000005205500358656-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAQ55adiRbccG1hYy7cl1tcjrq2Oal+7q7KbpZfNPeqf0="]', '["fee", "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"]', 'fee', 'AAAACv//////////////////vwU=', '"-16635"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM"}, "amount": {"type": "i128", "value": "-16635"}}}', '66bede089b434b162121e4cc2eaae61661870948fe6777755b5178cf08fa430b', true, '0000005205500358656-0000000000', false, false, 355, '2026-12-29 23:45:11.135+00'),
	('0000005205500358656-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAA6ZHk8OoVGRVeZ47oLxH9cr0KDq96fQ9t9k6vbpa1VkE="]', '["fee", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', 'fee', 'AAAACv//////////////////y1E=', '"-13487"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"}, "amount": {"type": "i128", "value": "-13487"}}}', 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', true, '0000005205500358656-0000000001', false, false, 356, '2026-12-29 23:45:11.135+00'),
	('0000005205500358656-0000000002', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 1211, '2026-01-01 00:01:00+00', 'contract', '["AAAADwAAAANmZWUA", "AAAAEgAAAAAAAAAAZFU4E4Rd7Noi2epIjI1S6qnOGESAxM6K3lBd2ZHItpU="]', '["fee", "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"]', 'fee', 'AAAACv//////////////////sa4=', '"-20050"', '{"event": "Fee", "params": {"from": {"type": "Address", "value": "GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437"}, "amount": {"type": "i128", "value": "-20050"}}}', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', true, '0000005205500358656-0000000002', false, false, 357, '2026-12-29 23:45:11.135+00');


--
-- Data for Name: held_ranges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.held_ranges VALUES
	('events', '*', 1199, NULL),
	('contractData', '*', 1199, NULL),
	('account', '*', 1199, NULL),
	('trustline', '*', 1199, NULL);


--
-- Data for Name: indexer_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.indexer_cursor VALUES
	(1, 1211, 1211, 357, 0, '2026-12-29 23:45:11.368+00', '766fbee33e1133c0', 'Starwake Simulated Network ; 2026', 1199, 0, 1199, 357, 2, 16, true, NULL, NULL, '{"ledger": 1211, "closeTime": 1767225660}', '{"scope": "all", "entries": [{"scope": "all", "types": ["contractData", "account", "trustline"], "watchedBy": []}], "plugins": ["pools", "amm", "api-keys", "checkmate", "explorer", "graphql", "iln", "liquidity", "nft", "sep41", "specs", "state", "webhooks"], "contracts": "all", "defaultScope": "all", "fingerprints": {"amm": "ccc492331e8e2f7c", "iln": "199b5e0a0c9e48b9", "nft": "67690c43a1201be7", "pools": "2e5468c354d90e5c", "sep41": "8afc3da70f9ea27b", "specs": "b0dbe7c922cc6b1c", "state": "39d874034c1427f5", "graphql": "b0dbe7c922cc6b1c", "api-keys": "b0dbe7c922cc6b1c", "explorer": "b0dbe7c922cc6b1c", "webhooks": "b0dbe7c922cc6b1c", "checkmate": "d383efd153a3f6c7", "liquidity": "b9bf532ebd3f14ef"}}', '[]', 0);


--
-- Data for Name: invoice_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invoice_events VALUES
	('0000005158255767552-0000000000', 'submitted', 4001, 1201, '2026-01-01 00:00:10+00', 1767225610000, 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 'e3feacbdd88f89ea71327c29830aab88044cd0a18a910ea35edf3c6b0ae3bacd', 'Pending', '["submitted", "4001", "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX"]', '{"payer": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "amount": "54217500000", "status": ["Pending"], "due_date": "1767225760", "timestamp": "1767225610", "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "invoice_id": "4001", "discount_rate": 125, "referral_code": ["None"]}', 2),
	('0000005166845685760-0000000000', 'cancelled', 4001, 1203, '2026-01-01 00:00:20+00', 1767225620000, 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', '30343c8458a1119f29050672b27d0ec1efb201398c545bf6bdb7e65d7d522573', 'Cancelled', '["cancelled", "4001"]', '{"status": ["Cancelled"], "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "invoice_id": "4001"}', 3);


--
-- Data for Name: invoice_fundings; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: invoice_reputations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: invoices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invoices VALUES
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 4001, 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 54217500000, 1767225760, 125, 'Cancelled', NULL, NULL, 1767225610000, 1767225620000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 0, 0, 677718750, 53539781250, '[]', NULL, NULL, 1203, NULL, false, false, false, 1);


--
-- Data for Name: late_enrichments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: liquidity_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.liquidity_events VALUES
	('0000005184025546752-0000000002', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'soroswap', 'pool', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'deposit', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '91625613461', '23920000000', '23920000000', NULL, NULL, 'SoroswapPair', '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.621+00', 1);


--
-- Data for Name: match_disputes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: match_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_events VALUES
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 0, '0000005162550734848-0000000000', 'match:snapshot', 1202, '2026-01-01 00:00:15+00', '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'pending', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"index": 0, "match_id": 4000, "commitment": "0x19a956655e71f7e0b6f306b77e65e2c3f5045c4277ff3c81f8019893affcbdc3"}', 3),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1, '0000005162550734848-0000000001', 'match:created', 1202, '2026-01-01 00:00:15+00', '1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'pending', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"amount": "820000000", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "match_id": 4000}', 4),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 2, '0000005166845681664-0000000001', 'match:deposit', 1203, '2026-01-01 00:00:20+00', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'pending', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"actor": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "match_id": 4000}', 5),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 3, '0000005166845681664-0000000002', 'match:snapshot', 1203, '2026-01-01 00:00:20+00', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'pending', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"index": 1, "match_id": 4000, "commitment": "0x6c415b668216bda881e0af86298819889ebd209d9d43e5d88b46cffedcd5d0d3"}', 6),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 4, '0000005171140644864-0000000001', 'match:deposit', 1204, '2026-01-01 00:00:25+00', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'active', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"actor": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "state": "Active", "match_id": 4000}', 7),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 5, '0000005171140644864-0000000002', 'match:activated', 1204, '2026-01-01 00:00:25+00', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'active', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"match_id": 4000}', 8),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 6, '0000005171140644864-0000000003', 'match:snapshot', 1204, '2026-01-01 00:00:25+00', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'active', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"index": 2, "match_id": 4000, "commitment": "0x41938deecf5de6ce4f32fe739fb9ebb8ecc2a65f240c02737b8522de127aa5d4"}', 9),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 0, '0000005171140648960-0000000000', 'match:snapshot', 1204, '2026-01-01 00:00:25+00', '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'pending', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"index": 0, "match_id": 4001, "commitment": "0xf63a3a9eb562463814aa1194ae7034459cefd46e8fa9a4b6d5d55edb7cb96aa4"}', 10),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1, '0000005171140648960-0000000001', 'match:created', 1204, '2026-01-01 00:00:25+00', '703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'pending', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"amount": "1972900000", "player1": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "player2": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "match_id": 4001}', 11),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 7, '0000005184025559040-0000000000', 'match:snapshot', 1207, '2026-01-01 00:00:40+00', '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'active', NULL, 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"index": 3, "match_id": 4000, "commitment": "0xa7299a7b360f1775bc74c577e1349e0b03338ca95e52d5e369a0a6704eb6f251"}', 12),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 8, '0000005184025559040-0000000001', 'match:completed', 1207, '2026-01-01 00:00:40+00', '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'completed', 'player1', 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"amount": "1640000000", "winner": "player1", "match_id": 4000}', 13),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 9, '0000005192615505920-0000000002', 'match:claim', 1209, '2026-01-01 00:00:50+00', 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'completed', 'player1', 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', '{"actor": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "amount": "1623600000", "match_id": 4000}', 14),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 2, '0000005192615510016-0000000001', 'match:deposit', 1209, '2026-01-01 00:00:50+00', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'pending', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"actor": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "match_id": 4001}', 15),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 3, '0000005192615510016-0000000002', 'match:snapshot', 1209, '2026-01-01 00:00:50+00', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'pending', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"index": 1, "match_id": 4001, "commitment": "0xbbddc5ef498eb756a82a2190d943e743fb469caa7787ec21a4a05d14116022f4"}', 16),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 4, '0000005201205428224-0000000001', 'match:deposit', 1211, '2026-01-01 00:01:00+00', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'active', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"actor": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "state": "Active", "match_id": 4001}', 17),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 5, '0000005201205428224-0000000002', 'match:activated', 1211, '2026-01-01 00:01:00+00', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'active', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"match_id": 4001}', 18),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 6, '0000005201205428224-0000000003', 'match:snapshot', 1211, '2026-01-01 00:01:00+00', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'active', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', '{"index": 2, "match_id": 4001, "commitment": "0xc391563f30804e9db9f0a1f0286380350f7a4ec505d9a7ca1d63e3537da8e905"}', 19);


--
-- Data for Name: match_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_tokens VALUES
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'XLM', 'XLM', 31),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'USDC', 'USDC', 34);


--
-- Data for Name: match_transactions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_transactions VALUES
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 2, 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'stake', 'deposit', 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', false, true, false, NULL, '0000005166845681664-0000000001', 'match:deposit', 1203, '2026-01-01 00:00:20+00', 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', 20),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 4, 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'stake', 'deposit', 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', false, true, false, NULL, '0000005171140644864-0000000001', 'match:deposit', 1204, '2026-01-01 00:00:25+00', '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', 21),
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 8, 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'winnings', 'payout', 1623600000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', false, true, false, '0000005192615505920-0000000002', '0000005184025559040-0000000001', 'match:completed', 1207, '2026-01-01 00:00:40+00', '6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d', 22),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 2, 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'stake', 'deposit', 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', false, true, false, NULL, '0000005192615510016-0000000001', 'match:deposit', 1209, '2026-01-01 00:00:50+00', '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', 23),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 4, 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'stake', 'deposit', 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', false, true, false, NULL, '0000005201205428224-0000000001', 'match:deposit', 1211, '2026-01-01 00:01:00+00', '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', 24);


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.matches VALUES
	(4000, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'completed', 'player1', 820000000, 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'g0000334', 'lichess', 'Completed', NULL, NULL, NULL, '["GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP"]', NULL, NULL, 1202, 1207, '2026-01-01 00:00:15+00', NULL, 10, 8, NULL, 1),
	(4001, 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'active', NULL, 1972900000, 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'g0000335', 'lichess', 'Active', NULL, NULL, NULL, '["GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B"]', NULL, NULL, 1204, NULL, '2026-01-01 00:00:25+00', NULL, 7, NULL, NULL, 2);


--
-- Data for Name: nft_approvals; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: nft_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nft_events VALUES
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4000', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 1),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4001', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 2),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4002', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 3),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4003', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 4),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4004', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 5),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4005', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 6),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4006', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 7),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4007', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 8),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4008', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 9),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4009', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 10),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4010', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 11),
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'mint', NULL, 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '4011', '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 12),
	('0000005158255738880-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'transfer', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '4003', '55a241dc7f019f6281efddd80644f4ba43dd9721c7b34e5f074be483dd120753', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.66+00', 13),
	('0000005158255763456-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'transfer', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '4003', 'e3d3b28e1422242be791e0f213ddcdcfd8f25917aa0131846c67aadab69335be', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.66+00', 14);


--
-- Data for Name: nft_operators; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: nft_owners; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nft_owners VALUES
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4000', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 15),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4001', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 16),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4002', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 17),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4004', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 18),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4005', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 19),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4006', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 20),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4007', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 21),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4008', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 22),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4009', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 23),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4010', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 24),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4011', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', NULL, NULL, '0000005153960841216-0000000000', 1200, 25),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '4003', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', NULL, NULL, '0000005158255738880-0000000000', 1201, 26),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '4003', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', NULL, NULL, '0000005158255763456-0000000000', 1201, 27);


--
-- Data for Name: nft_range_budgets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nft_range_budgets VALUES
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 1200, 12, 29);


--
-- Data for Name: nft_ranges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nft_ranges VALUES
	('0000005153960841216-0000000000', 'CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', 4000, 4011, true, 1200, '59fb9309aa783cf6a425ee890ad91c1a97153c34ace8e22b1605dc7413d7867d', '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.66+00', 28);


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.notifications VALUES
	(1, 'checkmate', 'match.created', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1202, '{"state": "Pending", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "status": "pending", "winner": null, "details": {"amount": "820000000", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "match_id": 4000}, "game_id": "g0000334", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "event_id": "0000005162550734848-0000000001", "match_id": 4000, "platform": "lichess", "txn_hash": "1f136bd4800a8925cdc524b3ac148651bf1664fe5546322b533cfcc856428976", "timestamp": "2026-01-01T00:00:15Z", "event_type": "match:created", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "820000000", "created_ledger": 1202, "ledger_sequence": 1202, "completed_ledger": null}', 'ebaf91ac74bf1478ee873c04ed1060d3'),
	(2, 'checkmate', 'match.activated', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '{"state": "Active", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "status": "active", "winner": null, "details": {"actor": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "state": "Active", "match_id": 4000}, "game_id": "g0000334", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "event_id": "0000005171140644864-0000000001", "match_id": 4000, "platform": "lichess", "txn_hash": "75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9", "timestamp": "2026-01-01T00:00:25Z", "event_type": "match:deposit", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "820000000", "created_ledger": 1202, "ledger_sequence": 1204, "completed_ledger": null}', '8fa101d7c13efcf23f6dddc1406ce273'),
	(3, 'checkmate', 'match.created', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1204, '{"state": "Pending", "token": "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "status": "pending", "winner": null, "details": {"amount": "1972900000", "player1": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "player2": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "match_id": 4001}, "game_id": "g0000335", "player1": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "player2": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "event_id": "0000005171140648960-0000000001", "match_id": 4001, "platform": "lichess", "txn_hash": "703b136c15a5719962e7553bfcd674e558873c95df116ddc5ba96217fe39a619", "timestamp": "2026-01-01T00:00:25Z", "event_type": "match:created", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "1972900000", "created_ledger": 1204, "ledger_sequence": 1204, "completed_ledger": null}', '5330bdbc913566e76ce5dfcc67aefed2'),
	(4, 'checkmate', 'match.completed', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1207, '{"state": "Completed", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "status": "completed", "winner": "player1", "details": {"amount": "1640000000", "winner": "player1", "match_id": 4000}, "game_id": "g0000334", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "event_id": "0000005184025559040-0000000001", "match_id": 4000, "platform": "lichess", "txn_hash": "6a320dcfaf67d5245aad777385406b621ce81258905dba0d92333f9b7d3c5d0d", "timestamp": "2026-01-01T00:00:40Z", "event_type": "match:completed", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "820000000", "created_ledger": 1202, "ledger_sequence": 1207, "completed_ledger": 1207}', '4ce78eab64b5565d2b78c48dbf324710'),
	(5, 'checkmate', 'match.claimed', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1209, '{"state": "Completed", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "status": "completed", "winner": "player1", "details": {"actor": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "amount": "1623600000", "match_id": 4000}, "game_id": "g0000334", "player1": "GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK", "player2": "GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP", "event_id": "0000005192615505920-0000000002", "match_id": 4000, "platform": "lichess", "txn_hash": "ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37", "timestamp": "2026-01-01T00:00:50Z", "event_type": "match:claim", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "820000000", "created_ledger": 1202, "ledger_sequence": 1209, "completed_ledger": 1207}', 'b65d5a606841347eef84d5f14240bea7'),
	(6, 'checkmate', 'match.activated', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 1211, '{"state": "Active", "token": "CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU", "status": "active", "winner": null, "details": {"actor": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "state": "Active", "match_id": 4001}, "game_id": "g0000335", "player1": "GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B", "player2": "GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU", "event_id": "0000005201205428224-0000000001", "match_id": 4001, "platform": "lichess", "txn_hash": "77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c", "timestamp": "2026-01-01T00:01:00Z", "event_type": "match:deposit", "contract_id": "CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN", "stake_amount": "1972900000", "created_ledger": 1204, "ledger_sequence": 1211, "completed_ledger": null}', '642c47d196cdccba2b52dd57e4c44ebc'),
	(7, 'iln', 'invoice_submitted', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1201, '{"invoice": {"id": 4001, "payer": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "yield": "677718750", "amount": "54217500000", "funder": null, "status": "Pending", "funders": [], "due_date": 1767225760, "funded_at": null, "created_at": 1767225610000, "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "needs_read": false, "updated_at": 1767225610000, "amount_paid": "0", "contract_id": "CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO", "paid_on_time": null, "amount_funded": "0", "discount_rate": 125, "referral_code": null, "freelancer_payout": "53539781250"}, "event_id": "0000005158255767552-0000000000"}', '7d81af2af2076b79d0592fcaea8ab649'),
	(8, 'iln', 'invoice_cancelled', 'CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 1203, '{"invoice": {"id": 4001, "payer": "GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX", "token": "CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ", "yield": "677718750", "amount": "54217500000", "funder": null, "status": "Cancelled", "funders": [], "due_date": 1767225760, "funded_at": null, "created_at": 1767225610000, "freelancer": "GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4", "needs_read": false, "updated_at": 1767225620000, "amount_paid": "0", "contract_id": "CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO", "paid_on_time": null, "amount_funded": "0", "discount_rate": 125, "referral_code": null, "freelancer_payout": "53539781250"}, "event_id": "0000005166845685760-0000000000"}', '3073f3dbfea8b63b72f9f69f195cef34');


--
-- Data for Name: plugin_cursors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.plugin_cursors VALUES
	('amm', 'live', 1, 2, 'ccc492331e8e2f7c', '1d24cd771f8be10a', '"all"', 1211, 49, false, false, NULL, '[]', '{}', '[{"name": "amm_swaps", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["hop", {"kind": "integer", "nullable": false, "description": "0, except where one router''s event stands in for several trades."}], ["contract_id", {"kind": "address", "nullable": false, "description": "The pool, or the router that stands in for it."}], ["protocol", {"kind": "text", "nullable": false}], ["role", {"kind": "text", "values": ["pool", "router"], "nullable": false, "description": "What `contract_id` is."}], ["pool", {"kind": "address", "nullable": true, "description": "Null when a router stands in and does not name it."}], ["sender", {"kind": "address", "nullable": true}], ["sell_token", {"kind": "address", "nullable": true, "description": "Null until the pool''s tokens are known."}], ["buy_token", {"kind": "address", "nullable": true}], ["sell_amount", {"kind": "amount", "token": "sell_token", "nullable": false, "postgresType": "text"}], ["buy_amount", {"kind": "amount", "token": "buy_token", "nullable": false, "postgresType": "text"}], ["sell_position", {"kind": "integer", "nullable": true, "description": "Among the pool''s tokens, if the event gives only that."}], ["buy_position", {"kind": "integer", "nullable": true}], ["raw_event_name", {"kind": "text", "nullable": true}], ["tx_hash", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_swaps_contract", "columns": ["contract_id", "-ledger"]}, {"name": "idx_swaps_sender", "columns": ["sender", "-ledger"]}, {"name": "idx_swaps_tokens", "columns": ["sell_token", "buy_token", "-ledger"]}, {"name": "idx_swaps_ledger", "columns": ["-ledger"]}], "retention": {"ledger": "ledger"}, "primaryKey": ["event_id", "hop"], "description": "One row for each trade with a pool, so that sums count no volume twice."}, {"name": "amm_candles", "public": true, "columns": [["token_a", {"kind": "address", "nullable": false, "description": "The one whose address sorts first."}], ["token_b", {"kind": "address", "nullable": false}], ["seconds", {"kind": "integer", "nullable": false, "description": "60, 3600 or 86400."}], ["starts_at", {"kind": "timestamp", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}], ["open", {"kind": "json", "nullable": false}], ["high", {"kind": "json", "nullable": false, "description": "The most of `token_b` for each `token_a`."}], ["low", {"kind": "json", "nullable": false}], ["close", {"kind": "json", "nullable": false}], ["volume_a", {"kind": "amount", "token": "token_a", "nullable": false}], ["volume_b", {"kind": "amount", "token": "token_b", "nullable": false}], ["trades", {"kind": "integer", "nullable": false}], ["first_trade", {"kind": "text", "nullable": false, "description": "Its event id and hop."}], ["last_trade", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false, "description": "That of the first trade."}]], "durable": false, "indexes": [], "retention": {"ledger": "ledger", "keepLatest": ["token_a", "token_b", "seconds", "contract_id"]}, "primaryKey": ["token_a", "token_b", "seconds", "starts_at", "contract_id"], "description": "The trades of each pool and pair by minute, hour and day. Prices are pairs of amounts."}, {"name": "amm_tokens", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["decimals", {"kind": "integer", "nullable": true, "description": "Null until the token has answered."}]], "durable": false, "indexes": [{"columns": ["decimals"]}], "primaryKey": ["contract_id"], "description": "The tokens that have been traded, with the decimals that scale their prices."}]', NULL, '{"amm_swaps": [], "amm_tokens": ["decimals"], "amm_candles": []}'),
	('checkmate', 'live', 1, 2, 'd383efd153a3f6c7', '879870b5f2d9963d', '["CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN"]', 1211, 34, false, false, NULL, '[]', '{}', '[{"name": "matches", "public": true, "columns": [["match_id", {"kind": "integer", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}], ["player1", {"kind": "address", "nullable": true}], ["player2", {"kind": "address", "nullable": true}], ["status", {"kind": "text", "values": ["pending", "active", "completed", "cancelled", "expired"], "nullable": false}], ["winner", {"kind": "text", "values": ["player1", "player2", "draw"], "nullable": true}], ["stake_amount", {"kind": "amount", "token": "token", "nullable": true, "description": "What each player stakes."}], ["token", {"kind": "address", "nullable": true}], ["game_id", {"kind": "text", "nullable": true}], ["platform", {"kind": "text", "nullable": true}], ["state", {"kind": "text", "values": ["Pending", "Active", "Paused", "PendingResult", "Completed", "Cancelled"], "nullable": true, "description": "The contract''s own state."}], ["referrer", {"kind": "address", "nullable": true}], ["token_b", {"kind": "address", "nullable": true, "description": "The second token of a two-token match."}], ["conversion_rate", {"kind": "amount", "nullable": true, "description": "Units of token_b for 10,000,000 of token."}], ["depositors", {"kind": "json", "nullable": false}], ["disputer", {"kind": "address", "nullable": true}], ["dispute_bond", {"kind": "amount", "token": "token", "nullable": true}], ["created_ledger", {"kind": "integer", "nullable": true}], ["completed_ledger", {"kind": "integer", "nullable": true, "description": "Where it ended, in any way."}], ["first_event_at", {"kind": "timestamp", "nullable": true, "description": "Null while it is known only from storage."}], ["seeded_ledger", {"kind": "integer", "nullable": true, "description": "Where it was taken from storage, for lack of events."}], ["event_count", {"kind": "integer", "nullable": false}], ["claimable_position", {"kind": "integer", "nullable": true, "description": "The event whose payouts claims settle."}], ["unread_since", {"kind": "integer", "nullable": true, "description": "Null once the contract''s record has been read."}]], "durable": false, "indexes": [{"columns": ["status", "match_id", "contract_id"]}, {"columns": ["player1", "match_id"]}, {"columns": ["player2", "match_id"]}, {"columns": ["token", "match_id"]}, {"columns": ["first_event_at"]}, {"columns": ["unread_since"], "whereNotNull": "unread_since"}], "primaryKey": ["match_id", "contract_id"], "description": "Checkmate matches as they now stand."}, {"name": "match_events", "public": true, "columns": [["match_id", {"kind": "integer", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}], ["position", {"kind": "integer", "nullable": false, "description": "The event''s place among those of its match, from 0."}], ["event_id", {"kind": "text", "nullable": false}], ["event_type", {"kind": "text", "nullable": false}], ["ledger_sequence", {"kind": "integer", "nullable": false}], ["timestamp", {"kind": "timestamp", "nullable": false}], ["txn_hash", {"kind": "text", "nullable": false}], ["player1", {"kind": "address", "nullable": true}], ["player2", {"kind": "address", "nullable": true}], ["status", {"kind": "text", "values": ["pending", "active", "completed", "cancelled", "expired"], "nullable": false}], ["winner", {"kind": "text", "values": ["player1", "player2", "draw"], "nullable": true}], ["stake_amount", {"kind": "amount", "token": "token", "nullable": true, "description": "What each player stakes."}], ["token", {"kind": "address", "nullable": true}], ["game_id", {"kind": "text", "nullable": true}], ["platform", {"kind": "text", "nullable": true}], ["details", {"kind": "json", "nullable": false}]], "durable": false, "indexes": [{"columns": ["event_id"]}, {"columns": ["status", "event_id"]}, {"columns": ["player1", "event_id"]}, {"columns": ["player2", "event_id"]}], "primaryKey": ["match_id", "contract_id", "position"], "description": "The events of each Checkmate match, with its status after each."}, {"name": "match_transactions", "public": true, "columns": [["match_id", {"kind": "integer", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}], ["position", {"kind": "integer", "nullable": false, "description": "The event''s place among those of its match, from 0."}], ["player", {"kind": "address", "nullable": false}], ["purpose", {"kind": "text", "values": ["stake", "winnings", "draw", "refund", "bond", "bond_refund"], "nullable": false}], ["type", {"kind": "text", "values": ["deposit", "payout", "fee"], "nullable": false}], ["amount", {"kind": "amount", "token": "token", "nullable": true}], ["token", {"kind": "address", "nullable": true}], ["refund", {"kind": "boolean", "nullable": false}], ["settled", {"kind": "boolean", "nullable": false, "description": "False for a payout that waits to be claimed."}], ["second_payment", {"kind": "boolean", "nullable": false, "description": "True for a claim of a result that had been paid."}], ["claim_event_id", {"kind": "text", "nullable": true}], ["event_id", {"kind": "text", "nullable": false}], ["event_type", {"kind": "text", "nullable": false}], ["ledger_sequence", {"kind": "integer", "nullable": false}], ["timestamp", {"kind": "timestamp", "nullable": false}], ["txn_hash", {"kind": "text", "nullable": false}]], "durable": false, "indexes": [{"columns": ["player", "timestamp", "event_id"]}], "primaryKey": ["match_id", "contract_id", "position", "player", "purpose"], "description": "Each movement of money in a Checkmate match, for the player whose money it is."}, {"name": "escrow_events", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["event_id", {"kind": "text", "nullable": false}], ["event_type", {"kind": "text", "nullable": false}], ["ledger_sequence", {"kind": "integer", "nullable": false}], ["timestamp", {"kind": "timestamp", "nullable": false}], ["txn_hash", {"kind": "text", "nullable": false}], ["data", {"kind": "json", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["event_id"], "description": "Events of a Checkmate contract that belong to no match, or have no known layout."}, {"name": "match_disputes", "public": true, "columns": [["dispute_id", {"kind": "integer", "nullable": false}], ["match_id", {"kind": "integer", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["dispute_id", "contract_id"], "description": "The match of each dispute, which votes do not name."}, {"name": "match_tokens", "public": true, "columns": [["token", {"kind": "address", "nullable": false}], ["symbol", {"kind": "text", "nullable": true}], ["lookup", {"kind": "text", "nullable": true, "description": "What the token filter compares. Null until read."}]], "durable": false, "indexes": [{"columns": ["lookup"]}], "primaryKey": ["token"], "description": "The tokens that Checkmate matches use."}, {"name": "escrow_totals", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["match_events", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["contract_id"], "description": "How many match events each Checkmate contract has emitted."}]', NULL, '{"matches": [], "match_events": [], "match_tokens": ["symbol", "lookup"], "escrow_events": [], "escrow_totals": [], "match_disputes": [], "match_transactions": ["type", "amount", "token", "refund", "settled", "second_payment", "claim_event_id", "event_id", "event_type", "ledger_sequence", "timestamp", "txn_hash"]}'),
	('api-keys', 'live', 1, 1, 'b0dbe7c922cc6b1c', '643d5437104296e2', '[]', 1211, 0, false, false, NULL, '[]', '{}', '[]', NULL, '{}'),
	('explorer', 'live', 1, 1, 'b0dbe7c922cc6b1c', '643d5437104296e2', '[]', 1211, 0, false, false, NULL, '[]', '{}', '[]', NULL, '{}'),
	('graphql', 'live', 1, 1, 'b0dbe7c922cc6b1c', '643d5437104296e2', '[]', 1211, 0, false, false, NULL, '[]', '{}', '[]', NULL, '{}'),
	('pools', 'live', 1, 2, '2e5468c354d90e5c', '2fe25c84783bd05d', '"all"', 1211, 15, false, false, NULL, '[]', '{}', '[{"name": "amm_pools", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["protocol", {"kind": "text", "nullable": false}], ["token_a", {"kind": "address", "nullable": true, "description": "Null until the tokens are known."}], ["token_b", {"kind": "address", "nullable": true}], ["tokens", {"kind": "json", "nullable": true, "description": "All of them, in the pool''s order."}], ["tokens_partial", {"kind": "boolean", "nullable": false, "description": "True while only its trades and deposits have named tokens. It may have more, or another order."}], ["verified", {"kind": "boolean", "nullable": true, "description": "Whether a known factory vouches for it. Null until the factories could be asked."}], ["factory", {"kind": "address", "nullable": true, "description": "The factory or router that vouches for it."}], ["named", {"kind": "boolean", "nullable": false, "description": "Whether the config names it, which makes it trusted too."}], ["created_ledger", {"kind": "integer", "nullable": true, "description": "Null when its creation was not indexed."}], ["first_seen_ledger", {"kind": "integer", "nullable": false}], ["last_seen_ledger", {"kind": "integer", "nullable": true, "description": "Null while only its factory has listed it."}]], "durable": false, "indexes": [{"columns": ["token_a"]}, {"columns": ["token_b"]}, {"columns": ["verified"]}, {"columns": ["-last_seen_ledger"]}], "primaryKey": ["contract_id"], "description": "Every pool that a known factory has announced or listed, or that has traded or changed its liquidity."}, {"name": "amm_factories", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["protocol", {"kind": "text", "nullable": false}], ["first_seen_ledger", {"kind": "integer", "nullable": false}], ["listed", {"kind": "integer", "nullable": false, "description": "How far its list of pools has been read."}]], "durable": false, "indexes": [], "primaryKey": ["contract_id"], "description": "The known factories and routers that have been seen at work, or have listed their pools."}]', NULL, '{"amm_pools": ["tokens_partial", "verified"], "amm_factories": []}'),
	('iln', 'live', 1, 2, '199b5e0a0c9e48b9', 'e5946983d037b00c', '["CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO"]', 1211, 3, false, false, NULL, '[]', '{}', '[{"name": "invoices", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["id", {"kind": "integer", "nullable": false}], ["freelancer", {"kind": "address", "nullable": true}], ["payer", {"kind": "address", "nullable": true}], ["amount", {"kind": "amount", "token": "token", "nullable": true}], ["due_date", {"kind": "integer", "nullable": true, "description": "Unix seconds."}], ["discount_rate", {"kind": "integer", "nullable": true, "description": "Basis points."}], ["status", {"kind": "text", "values": ["Pending", "PartiallyFunded", "Funded", "Paid", "Defaulted", "Appealed", "Disputed", "Expired", "Cancelled"], "nullable": false}], ["funder", {"kind": "address", "nullable": true, "description": "As the contract stores it: who completed the funding."}], ["funded_at", {"kind": "integer", "nullable": true, "description": "Unix seconds. Null until fully funded."}], ["created_at", {"kind": "integer", "nullable": true, "description": "When the ledger of its first indexed event closed, in Unix ms."}], ["updated_at", {"kind": "integer", "nullable": true, "description": "When the ledger of its last event closed, in Unix ms."}], ["token", {"kind": "address", "nullable": true}], ["amount_funded", {"kind": "amount", "token": "token", "nullable": false}], ["amount_paid", {"kind": "amount", "token": "token", "nullable": false}], ["yield", {"kind": "amount", "token": "token", "nullable": true, "description": "amount × discount_rate / 10,000: what the funders earn if it is paid."}], ["freelancer_payout", {"kind": "amount", "token": "token", "nullable": true, "description": "amount − yield."}], ["funders", {"kind": "json", "nullable": false, "description": "Each share, in order of first contribution."}], ["paid_on_time", {"kind": "boolean", "nullable": true}], ["referral_code", {"kind": "text", "nullable": true}], ["ledger", {"kind": "integer", "nullable": true, "description": "Of its last event. Null while it is known only from storage."}], ["read_ledger", {"kind": "integer", "nullable": true, "description": "A read of the contract reflects this ledger."}], ["needs_read", {"kind": "boolean", "nullable": false, "description": "Something is missing, and the contract will be asked again."}], ["changes_silently", {"kind": "boolean", "nullable": false, "description": "Its contract makes some changes with no event."}], ["polled", {"kind": "boolean", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_invoices_status", "columns": ["status", "contract_id", "id"]}, {"name": "idx_invoices_freelancer", "columns": ["freelancer", "contract_id", "id"]}, {"name": "idx_invoices_payer", "columns": ["payer", "contract_id", "id"]}, {"name": "idx_invoices_funder", "columns": ["funder", "contract_id", "id"]}, {"name": "idx_invoices_due_date", "columns": ["due_date"]}, {"columns": ["polled", "contract_id", "id"]}], "primaryKey": ["contract_id", "id"], "description": "Each invoice as it stands. Terms are null until an event or a read has given them."}, {"name": "invoice_events", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["event_type", {"kind": "text", "nullable": false}], ["invoice_id", {"kind": "integer", "nullable": true}], ["ledger", {"kind": "integer", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "integer", "nullable": false, "description": "ledger_closed_at in Unix ms."}], ["contract_id", {"kind": "address", "nullable": false}], ["tx_hash", {"kind": "text", "nullable": false}], ["status", {"kind": "text", "values": ["Pending", "PartiallyFunded", "Funded", "Paid", "Defaulted", "Appealed", "Disputed", "Expired", "Cancelled"], "nullable": true, "description": "The status that the event itself states."}], ["topics", {"kind": "json", "nullable": false}], ["data", {"kind": "json", "nullable": true}]], "durable": false, "indexes": [{"columns": ["invoice_id", "contract_id", "event_id"]}, {"columns": ["event_type", "event_id"]}, {"columns": ["ledger"]}], "primaryKey": ["event_id"], "description": "Every event of the contract, whether or not it concerns an invoice."}, {"name": "invoice_fundings", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["invoice_id", {"kind": "integer", "nullable": false}], ["funder", {"kind": "address", "nullable": false}], ["position", {"kind": "integer", "nullable": false, "description": "0 for the first funder."}], ["amount", {"kind": "amount", "token": "token", "nullable": false, "description": "At face value."}], ["earned", {"kind": "amount", "token": "token", "nullable": false, "description": "The discount on this share once the invoice is paid, and until then 0."}], ["token", {"kind": "address", "nullable": true}], ["status", {"kind": "text", "values": ["Pending", "PartiallyFunded", "Funded", "Paid", "Defaulted", "Appealed", "Disputed", "Expired", "Cancelled"], "nullable": false}], ["funded_at", {"kind": "integer", "nullable": true}]], "durable": false, "indexes": [{"columns": ["funder", "contract_id", "invoice_id"]}], "primaryKey": ["contract_id", "invoice_id", "funder"], "description": "Each funder''s share of each invoice, with the invoice''s token, status and time of funding."}, {"name": "invoice_reputations", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["address", {"kind": "address", "nullable": false}], ["score", {"kind": "integer", "nullable": false}], ["invoices_submitted", {"kind": "integer", "nullable": true}], ["invoices_paid", {"kind": "integer", "nullable": true}], ["invoices_defaulted", {"kind": "integer", "nullable": true}], ["ledger", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["contract_id", "address"], "description": "What the last reputation_updated event said of each address. The score has not decayed."}]', NULL, '{"invoices": [], "invoice_events": [], "invoice_fundings": [], "invoice_reputations": []}'),
	('liquidity', 'live', 1, 2, 'b9bf532ebd3f14ef', '1d24cd771f8be10a', '"all"', 1211, 1, false, false, NULL, '[]', '{}', '[{"name": "liquidity_events", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false, "description": "The pool, or the router that stands in for it."}], ["protocol", {"kind": "text", "nullable": false}], ["role", {"kind": "text", "values": ["pool", "router"], "nullable": false, "description": "What `contract_id` is."}], ["pool", {"kind": "address", "nullable": false}], ["event_kind", {"kind": "text", "values": ["deposit", "withdraw"], "nullable": false}], ["provider", {"kind": "address", "nullable": true, "description": "Null when no event in scope names one."}], ["token_a", {"kind": "address", "nullable": true, "description": "Null until the pool''s tokens are known."}], ["token_b", {"kind": "address", "nullable": true}], ["amount_a", {"kind": "amount", "token": "token_a", "nullable": true, "postgresType": "text"}], ["amount_b", {"kind": "amount", "token": "token_b", "nullable": true, "description": "Null when only one token moved.", "postgresType": "text"}], ["shares", {"kind": "amount", "nullable": true, "description": "Null when no event in scope counts them.", "postgresType": "text"}], ["extra_tokens", {"kind": "json", "nullable": true, "description": "The third token and any after it."}], ["extra_amounts", {"kind": "json", "nullable": true, "description": "Their amounts."}], ["raw_event_name", {"kind": "text", "nullable": true}], ["tx_hash", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_liquidity_contract", "columns": ["contract_id", "-ledger"]}, {"name": "idx_liquidity_provider", "columns": ["provider", "contract_id", "-ledger"]}, {"name": "idx_liquidity_token", "columns": ["token_a"]}, {"name": "idx_liquidity_ledger", "columns": ["-ledger"]}], "retention": {"ledger": "ledger"}, "primaryKey": ["event_id"], "description": "One row for each deposit into a pool and each withdrawal."}]', NULL, '{"liquidity_events": []}'),
	('nft', 'live', 1, 2, '67690c43a1201be7', 'bb0c171c248afb47', '"all"', 1211, 29, false, false, NULL, '[]', '{}', '[{"name": "nft_events", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false, "description": "The collection."}], ["event_kind", {"kind": "text", "values": ["mint", "transfer", "burn"], "nullable": false}], ["from_addr", {"kind": "address", "nullable": true, "description": "Null for a mint."}], ["to_addr", {"kind": "address", "nullable": true, "description": "Null for a burn."}], ["token_id", {"kind": "text", "nullable": false}], ["tx_hash", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_nft_contract", "columns": ["contract_id", "-ledger"]}, {"name": "idx_nft_token", "columns": ["contract_id", "token_id", "-ledger"]}, {"name": "idx_nft_holder", "columns": ["to_addr", "contract_id"], "whereNotNull": "to_addr"}, {"name": "idx_nft_ledger", "columns": ["-ledger"]}], "retention": {"ledger": "ledger"}, "primaryKey": ["event_id", "token_id"], "description": "Every mint, transfer and burn of an NFT, one row a token. Large mints are in nft_ranges."}, {"name": "nft_owners", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["token_id", {"kind": "text", "nullable": false}], ["owner", {"kind": "address", "nullable": true, "description": "Null once it is burnt."}], ["approved", {"kind": "address", "nullable": true, "description": "Who else may move it, up to `approved_until_ledger`."}], ["approved_until_ledger", {"kind": "integer", "nullable": true}], ["event_id", {"kind": "text", "nullable": false, "description": "Its latest mint, transfer or burn."}], ["ledger", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [{"columns": ["owner", "contract_id"], "whereNotNull": "owner"}], "primaryKey": ["contract_id", "token_id"], "description": "Who holds each token now. One that has not moved since a large mint is in nft_ranges."}, {"name": "nft_operators", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["owner", {"kind": "address", "nullable": false}], ["operator", {"kind": "address", "nullable": false}], ["live_until_ledger", {"kind": "integer", "nullable": false}], ["event_id", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["contract_id", "owner", "operator"], "description": "Who may move all of an owner''s tokens, up to `live_until_ledger`."}, {"name": "nft_ranges", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false}], ["to_addr", {"kind": "address", "nullable": false}], ["from_token_id", {"kind": "integer", "nullable": false}], ["to_token_id", {"kind": "integer", "nullable": false, "description": "Inclusive."}], ["expanded", {"kind": "boolean", "nullable": false, "description": "False when this row stands for its tokens, which have none of their own."}], ["ledger", {"kind": "integer", "nullable": false}], ["tx_hash", {"kind": "text", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"columns": ["expanded", "ledger", "event_id"]}, {"columns": ["contract_id", "expanded", "ledger", "event_id"]}, {"columns": ["to_addr", "expanded", "contract_id", "from_token_id"]}], "primaryKey": ["event_id"], "description": "Every consecutive mint, including those too large to be given a row for each token."}, {"name": "nft_approvals", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["token_id", {"kind": "text", "nullable": false}], ["approved", {"kind": "address", "nullable": true}], ["approved_until_ledger", {"kind": "integer", "nullable": true}], ["event_id", {"kind": "text", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["contract_id", "token_id"], "description": "The latest approve event of each token. A later mint, transfer or burn ends it."}, {"name": "nft_range_budgets", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}], ["tokens", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [], "primaryKey": ["contract_id"], "description": "How many tokens of a collection''s consecutive mints got rows in the last ledger that had any."}]', NULL, '{"nft_events": [], "nft_owners": ["owner", "approved", "approved_until_ledger", "event_id", "ledger"], "nft_ranges": [], "nft_approvals": [], "nft_operators": [], "nft_range_budgets": []}'),
	('sep41', 'live', 1, 2, '8afc3da70f9ea27b', '6b7db26735e323ea', '"all"', 1211, 109, false, false, NULL, '[]', '{}', '[{"name": "token_transfers", "public": true, "columns": [["event_id", {"kind": "text", "nullable": false}], ["contract_id", {"kind": "address", "nullable": false, "description": "The token."}], ["from_addr", {"kind": "address", "nullable": true, "description": "Null for a mint."}], ["to_addr", {"kind": "address", "nullable": true, "description": "Null for a burn or a clawback."}], ["amount", {"kind": "amount", "token": "contract_id", "nullable": false, "postgresType": "text"}], ["amount_numeric", {"kind": "amount", "token": "contract_id", "nullable": false, "description": "The same amount, as NUMERIC on Postgres.", "postgresType": "numeric(39, 0)"}], ["kind", {"kind": "text", "values": ["transfer", "mint", "burn", "clawback"], "nullable": false}], ["to_muxed_id", {"kind": "text", "nullable": true, "description": "The recipient''s muxed id, or the payment''s memo."}], ["to_muxed_id_type", {"kind": "text", "values": ["id", "text", "text_hex", "hash"], "nullable": true, "description": "`text_hex` is a text memo whose bytes are no valid text, and are given in hex."}], ["tx_hash", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}], ["ledger_closed_at", {"kind": "timestamp", "nullable": false}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_transfers_contract", "columns": ["contract_id", "-ledger"]}, {"name": "idx_transfers_from_to", "columns": ["from_addr", "-ledger"], "whereNotNull": "from_addr"}, {"name": "idx_transfers_to", "columns": ["to_addr", "-ledger"], "whereNotNull": "to_addr"}, {"name": "idx_transfers_ledger", "columns": ["-ledger"]}], "retention": {"ledger": "ledger"}, "primaryKey": ["event_id"], "description": "Every transfer, mint, burn and clawback of a SEP-41 token or a classic asset."}, {"name": "token_allowances", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false, "description": "The token."}], ["owner", {"kind": "address", "nullable": false}], ["spender", {"kind": "address", "nullable": false}], ["amount", {"kind": "amount", "token": "contract_id", "nullable": false}], ["live_until_ledger", {"kind": "integer", "nullable": false}], ["event_id", {"kind": "text", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [{"columns": ["owner"]}, {"columns": ["spender"]}], "primaryKey": ["contract_id", "owner", "spender"], "description": "The latest approval of each owner and spender. Spending does not lower it, since no event says so."}, {"name": "tokens", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["name", {"kind": "text", "nullable": true, "description": "What the contract claims. Anyone can claim any name."}], ["symbol", {"kind": "text", "nullable": true}], ["decimals", {"kind": "integer", "nullable": true}], ["asset", {"kind": "text", "nullable": true, "description": "`native` or `CODE:ISSUER`, only when that asset hashes to this contract."}], ["verified", {"kind": "boolean", "nullable": false, "description": "Whether it is the contract of a classic asset, which `asset` names."}], ["metadata_source", {"kind": "text", "values": ["asset", "storage", "calls"], "nullable": true, "description": "Null until the chain has answered."}], ["first_seen_ledger", {"kind": "integer", "nullable": false}]], "durable": false, "indexes": [{"columns": ["metadata_source"]}, {"columns": ["symbol"]}], "primaryKey": ["contract_id"], "description": "Every token that has been seen to move or be approved."}]', NULL, '{"tokens": ["name", "symbol", "decimals", "metadata_source"], "token_transfers": [], "token_allowances": ["amount", "live_until_ledger", "event_id", "ledger"]}'),
	('specs', 'live', 1, 1, 'b0dbe7c922cc6b1c', '5ad5e9a39790cbf2', '"all"', 1211, 0, false, false, NULL, '[]', '{}', '[]', NULL, '{}'),
	('webhooks', 'live', 1, 1, 'b0dbe7c922cc6b1c', '643d5437104296e2', '[]', 1211, 0, false, false, NULL, '[]', '{}', '[]', NULL, '{}'),
	('state', 'live', 1, 1, '39d874034c1427f5', '5ad5e9a39790cbf2', '"all"', 1211, 255, false, false, NULL, '["account", "contractData", "trustline"]', '{}', '[{"name": "contract_state", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["ledger", {"kind": "integer", "nullable": false, "description": "The ledger that wrote this value."}], ["key", {"kind": "text", "nullable": false, "description": "The name of the key. Empty in the one row of an empty snapshot."}], ["value", {"kind": "json", "nullable": false}], ["raw_key", {"kind": "text", "nullable": false, "description": "Base64 XDR."}], ["raw_value", {"kind": "text", "nullable": false, "description": "Base64 XDR."}], ["position", {"kind": "integer", "nullable": false, "description": "Its place in the storage map."}], ["exact_through", {"kind": "integer", "nullable": false, "description": "The value is known to have held through this ledger."}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [], "retention": {"ledger": "ledger", "keepLatest": ["contract_id"]}, "primaryKey": ["contract_id", "ledger", "key"], "description": "Whole snapshots of instance storage, one row a key, written when anything in it changes."}, {"name": "contract_data", "public": true, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["holder", {"kind": "address", "nullable": false, "description": "The first address in the key, or the contract if it has none."}], ["ledger", {"kind": "integer", "nullable": false, "description": "The ledger that wrote this value."}], ["key", {"kind": "text", "nullable": false, "description": "The symbol that starts the key, such as Balance."}], ["value", {"kind": "json", "nullable": false, "description": "Null once the entry is gone."}], ["raw_value", {"kind": "text", "nullable": false, "description": "Base64 XDR. Empty once the entry is gone."}], ["key_hash", {"kind": "text", "nullable": false, "description": "SHA-256 of the key''s base64 XDR text."}], ["decoded_key", {"kind": "json", "nullable": false}], ["durability", {"kind": "text", "values": ["persistent", "temporary"], "nullable": false}], ["label", {"kind": "text", "nullable": true}], ["amount", {"kind": "amount", "token": "contract_id", "nullable": true, "description": "The value, where it is a balance."}], ["exact_through", {"kind": "integer", "nullable": false, "description": "The value is known to have held through this ledger."}], ["created_at", {"kind": "timestamp", "stamp": "created", "nullable": false}]], "durable": false, "indexes": [{"name": "idx_data_holder_ledger", "columns": ["holder", "contract_id", "-ledger"]}, {"name": "idx_data_contract_ledger", "columns": ["contract_id", "-ledger"]}], "retention": {"ledger": "ledger", "keepLatest": ["contract_id", "key_hash"]}, "primaryKey": ["contract_id", "key_hash", "ledger"], "description": "The values of balances and other followed keys, written when they change."}, {"name": "state_keys", "public": false, "columns": [["contract_id", {"kind": "address", "nullable": false}], ["key_hash", {"kind": "text", "nullable": false, "description": "Or \"instance\"."}], ["raw_key", {"kind": "text", "nullable": false}], ["ledger_key", {"kind": "text", "nullable": false, "description": "Base64 XDR of the entry that holds the value."}], ["durability", {"kind": "text", "values": ["persistent", "temporary"], "nullable": false}], ["label", {"kind": "text", "nullable": true}], ["due_ledger", {"kind": "integer", "nullable": true, "description": "An event of this ledger may have changed it."}], ["ledger", {"kind": "integer", "nullable": true}], ["digest", {"kind": "text", "nullable": true}], ["earlier_digest", {"kind": "text", "nullable": true, "description": "Of the last change that was older than `ledger`."}]], "durable": false, "indexes": [{"columns": ["due_ledger"], "whereNotNull": "due_ledger"}, {"columns": ["contract_id", "-ledger"]}, {"columns": ["key_hash"]}], "primaryKey": ["contract_id", "key_hash"], "description": "Each followed entry: where to read it, whether that is due, and its newest snapshot."}]', NULL, '{"state_keys": ["due_ledger"], "contract_data": ["holder", "key", "value", "raw_value", "decoded_key", "durability", "label", "amount", "exact_through"], "contract_state": ["value", "raw_key", "raw_value", "position", "exact_through"]}');


--
-- Data for Name: plugins; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.plugins VALUES
	('iln', '[{"name": "invoices", "durable": false}, {"name": "invoice_events", "durable": false}, {"name": "invoice_fundings", "durable": false}, {"name": "invoice_reputations", "durable": false}]', '[]', 1211, NULL, NULL),
	('liquidity', '[{"name": "liquidity_events", "durable": false}]', '[]', 1211, NULL, NULL),
	('nft', '[{"name": "nft_events", "durable": false}, {"name": "nft_owners", "durable": false}, {"name": "nft_operators", "durable": false}, {"name": "nft_ranges", "durable": false}, {"name": "nft_approvals", "durable": false}, {"name": "nft_range_budgets", "durable": false}]', '["add-range-origins"]', 1211, NULL, NULL),
	('sep41', '[{"name": "token_transfers", "durable": false}, {"name": "token_allowances", "durable": false}, {"name": "tokens", "durable": false}]', '["add-verified"]', 1211, NULL, NULL),
	('state', '[{"name": "contract_state", "durable": false}, {"name": "contract_data", "durable": false}, {"name": "state_keys", "durable": false}]', '[]', 1211, NULL, NULL),
	('pools', '[{"name": "amm_pools", "durable": false}, {"name": "amm_factories", "durable": false}]', '[]', 1211, NULL, NULL),
	('api-keys', '[{"name": "api_keys", "durable": true}]', '[]', 1211, NULL, NULL),
	('explorer', '[]', '[]', 1211, NULL, NULL),
	('graphql', '[]', '[]', 1211, NULL, NULL),
	('specs', '[{"name": "contract_specs", "durable": true}, {"name": "contract_spec_versions", "durable": true}, {"name": "wasm_specs", "durable": true}, {"name": "spec_contracts", "durable": true}, {"name": "spec_sightings", "durable": true}, {"name": "spec_backlog", "durable": true}, {"name": "spec_counters", "durable": true}]', '["reread-long-names"]', 1211, NULL, NULL),
	('webhooks', '[{"name": "webhook_subscriptions", "durable": true}, {"name": "webhook_deliveries", "durable": true}, {"name": "webhook_replays", "durable": true}, {"name": "webhook_state", "durable": true}]', '[]', 1211, NULL, NULL),
	('amm', '[{"name": "amm_swaps", "durable": false}, {"name": "amm_candles", "durable": false}, {"name": "amm_tokens", "durable": false}]', '[]', 1211, NULL, NULL),
	('checkmate', '[{"name": "matches", "durable": false}, {"name": "match_events", "durable": false}, {"name": "match_transactions", "durable": false}, {"name": "escrow_events", "durable": false}, {"name": "match_disputes", "durable": false}, {"name": "match_tokens", "durable": false}, {"name": "escrow_totals", "durable": false}]', '[]', 1211, NULL, NULL);


--
-- Data for Name: poll_findings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.poll_findings VALUES
	(1, 'pools', 1211, 'pools', '{"contract_id":"sCABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG","tokens":["sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ"],"verified":false,"factory":null,"asked":[]}'),
	(2, 'pools', 1211, 'pools', '{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","tokens":null,"verified":false,"factory":null,"asked":["sCBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK"]}'),
	(3, 'pools', 1211, 'pools', '{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","tokens":null,"verified":false,"factory":null,"asked":["sCA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2","sCAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH"]}'),
	(4, 'amm', 1211, 'decimals', '{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","decimals":7}'),
	(5, 'amm', 1211, 'decimals', '{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","decimals":7}'),
	(6, 'amm', 1211, 'decimals', '{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","decimals":7}'),
	(7, 'checkmate', 1211, 'symbols', '{"token":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","symbol":"sUSDC"}'),
	(8, 'sep41', 1211, 'metadata', '{"contract_id":"sCAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE","name":"sSimulated Star","symbol":"sSTAR","decimals":18,"metadata_source":"sstorage"}'),
	(9, 'specs', 1211, 'new-contracts', '{"contract":"sCA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(10, 'specs', 1211, 'new-contracts', '{"contract":"sCAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR","hash":"s2268a2d0fc5f80967a23bfc88f3d7ba95fb630b3cc76d8b115dea65aa11b3b00","since":1207,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(11, 'specs', 1211, 'new-contracts', '{"contract":"sCABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(12, 'specs', 1211, 'new-contracts', '{"contract":"sCABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(13, 'specs', 1211, 'new-contracts', '{"contract":"sCAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(14, 'specs', 1211, 'new-contracts', '{"contract":"sCAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(15, 'specs', 1211, 'new-contracts', '{"contract":"sCAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(16, 'specs', 1211, 'new-contracts', '{"contract":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(17, 'specs', 1211, 'new-contracts', '{"contract":"sCAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(18, 'specs', 1211, 'new-contracts', '{"contract":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(19, 'specs', 1211, 'new-contracts', '{"contract":"sCB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(20, 'specs', 1211, 'new-contracts', '{"contract":"sCBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(21, 'specs', 1211, 'new-contracts', '{"contract":"sCBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(22, 'specs', 1211, 'new-contracts', '{"contract":"sCBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(23, 'specs', 1211, 'new-contracts', '{"contract":"sCC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(24, 'specs', 1211, 'new-contracts', '{"contract":"sCC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(25, 'specs', 1211, 'new-contracts', '{"contract":"sCD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF","hash":null,"since":1211,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(26, 'specs', 1211, 'new-contracts', '{"contract":"sCD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO","hash":"s3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43","since":1200,"at":"d2026-12-29T23:45:11.935Z","isFirst":true}'),
	(27, 'specs', 1211, 'versions', '{"contract":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","positions":["s0000000004294967295-9999999999"],"news":[]}'),
	(28, 'specs', 1211, 'versions', '{"contract":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","positions":["s0000000004294967295-9999999999"],"news":[]}'),
	(29, 'specs', 1211, 'versions', '{"contract":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","positions":["s0000000004294967295-9999999999"],"news":[]}'),
	(30, 'specs', 1211, 'versions', '{"contract":"sCABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(31, 'specs', 1211, 'versions', '{"contract":"sCAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(32, 'specs', 1211, 'versions', '{"contract":"sCAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(33, 'specs', 1211, 'versions', '{"contract":"sCAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(34, 'specs', 1211, 'versions', '{"contract":"sCBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(35, 'specs', 1211, 'versions', '{"contract":"sCBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(36, 'specs', 1211, 'versions', '{"contract":"sCC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(37, 'specs', 1211, 'versions', '{"contract":"sCC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(38, 'specs', 1211, 'versions', '{"contract":"sCD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO","positions":["s0000005158255722495-9999999999"],"news":[]}'),
	(39, 'specs', 1211, 'versions', '{"contract":"sCAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR","positions":["s0000005188320493567-9999999999"],"news":[]}'),
	(40, 'state', 1211, 'due', '{"target":{"contract_id":"sCA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAE4ckJr1Z5KYVhQhuOIbUV5A7U/IvieNh6oBv/LB6xxnwAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(41, 'state', 1211, 'due', '{"target":{"contract_id":"sCABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEDL5dwExaFhJE12svVAYEyrX5eBY4w3YfVBZLRC9dSNwAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(42, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s83a172d94fab1c501908f1da2fe5f74fe5cee467ba01bfd315366b92bb0026ac","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAPC1KxSuLrlbFbVubBCfQqu3+TW/FWHitzwgIrZicfRu","ledger_key":"sAAAAAQAAAADwtSsUri65WxW1bmwQn0Krt/k1vxVh4rc8ICK2YnH0bgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(43, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"seaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(44, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(45, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(46, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"seaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(47, 'state', 1211, 'due', '{"target":{"contract_id":"sCB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAF5KoLJB6cotcnP7aBYtueH2seZYXKhoVciG5FkhsiTkQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(48, 'state', 1211, 'due', '{"target":{"contract_id":"sCD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAH2qKjDjWz71Dut10ZBTL+vn0NH3viK5Hy92gYqUawX0wAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(49, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"seaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(50, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy","ledger_key":"sAAAAAQAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(51, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s8ceedef1d1bb829c3f4003f5b241c84f514b1098b612a4638c9669f7578d0d96","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAENrynoM7O8KwsCMmdZicSyUx7P6xPrZeVHIPYT4P0Ud","ledger_key":"sAAAAAQAAAABDa8p6DOzvCsLAjJnWYnEslMez+sT62XlRyD2E+D9FHQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(52, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(53, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(54, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s8dec00773e5bc5163a24a8d4e61d12458b2da97eef48ea3cfa6801efdcca1e29","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAM8o/gg8U9uNGaZ8D6mWfVFhkq9y/oIAtN5DvUA1/zYi","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADPKP4IPFPbjRmmfA+pln1RYZKvcv6CALTeQ71ANf82IgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(55, 'state', 1211, 'due', '{"target":{"contract_id":"sCBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS","key_hash":"s52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA","ledger_key":"sAAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(56, 'state', 1211, 'due', '{"target":{"contract_id":"sCBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS","key_hash":"s5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R","ledger_key":"sAAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(57, 'state', 1211, 'due', '{"target":{"contract_id":"sCBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAABAAAAEAAAAAEAAAABAAAADwAAAAhNZXRhZGF0YQAAABEAAAABAAAAAwAAAA8AAAAIYmFzZV91cmkAAAAOAAAAG2h0dHBzOi8vZXhhbXBsZS5vcmcvY29tZXRzLwAAAAAPAAAABG5hbWUAAAAOAAAAEFNpbXVsYXRlZCBDb21ldHMAAAAPAAAABnN5bWJvbAAAAAAADgAAAAVDT01FVAAAAA=="}'),
	(58, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2","ledger_key":"sAAAAAQAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(59, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(60, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(61, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s8ceedef1d1bb829c3f4003f5b241c84f514b1098b612a4638c9669f7578d0d96","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAENrynoM7O8KwsCMmdZicSyUx7P6xPrZeVHIPYT4P0Ud","ledger_key":"sAAAAAAAAAABDa8p6DOzvCsLAjJnWYnEslMez+sT62XlRyD2E+D9FHQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(62, 'state', 1211, 'due', '{"target":{"contract_id":"sCD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAH7UsvijXmlvFSg3zB0V9diGvcN9/Quzi4lUxEF3GOXjgAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAABAAAAEAAAAAEAAAABAAAADwAAAAZDb25maWcAAAAAABEAAAABAAAABAAAAA8AAAAJYm9udXNfYnBzAAAAAAAAAwAAAGQAAAAPAAAADmRlY2F5X3JhdGVfYnBzAAAAAAADAAAAZAAAAA8AAAASaGlnaF9yZXBfdGhyZXNob2xkAAAAAAADAAAAUAAAAA8AAAAVbWluX2Rpc2NvdW50X3JhdGVfYnBzAAAAAAAAAwAAADI="}'),
	(63, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAJsdLIzjjE6bmTMjkRUy946tnN5nYvK7GER0b3tMg6zb","ledger_key":"sAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2w==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(64, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sf05f555f6bd076ea580bf3bd0d6adc7c6550d628aadee8a7d879d5bb3848c641","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c","ledger_key":"sAAAAAQAAAAAV02Cx2vUPuYVdlT+cHspMQozeAc714ee/lYOHqkTPHAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(65, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s7f250c90306c28b62c0010b7ce50065c425a8c2041da7a39738212a0baec1017","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAN25czI6ahglJWCuaKtTBh7nG23Z2g2/Yubv22thHQi+","ledger_key":"sAAAAAAAAAADduXMyOmoYJSVgrmirUwYe5xtt2doNv2Lm79trYR0Ivg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(66, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/","ledger_key":"sAAAAAQAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(67, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt","ledger_key":"sAAAAAQAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(68, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8CgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(69, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(70, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy","ledger_key":"sAAAAAAAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(71, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/","ledger_key":"sAAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/w==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(72, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy","ledger_key":"sAAAAAQAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(73, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA","ledger_key":"sAAAAAQAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(74, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd","ledger_key":"sAAAAAQAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(75, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sfbf00d8ceeab97120c465e98e069fca0885e4fffaf6f16b50677cb1c32807a5d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB","ledger_key":"sAAAAAQAAAADpkeTw6hUZFV5njugvEf1yvQoOr3p9D232Tq9ulrVWQQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(76, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(77, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"saaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(78, 'state', 1211, 'due', '{"target":{"contract_id":"sCABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAAA"}'),
	(79, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s7cbd7bb8e7a261d4f20dfc3a1113fa5ef0d8303b4f68ed04d0411f0cc7fa1959","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAWG5vtFrdkiKoFnsZRT1kROGdE+ge9l1QRDKWtPSj7A=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQFhub7Ra3ZIiqBZ7GUU9ZEThnRPoHvZdUEQylrT0o+wAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(80, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABTExV1xxAoqda3YpkkSR8YhLgpc0+j3N3B1CTnIVrJ8","ledger_key":"sAAAAAQAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(81, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(82, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(83, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(84, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(85, 'state', 1211, 'due', '{"target":{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","key_hash":"s660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=","ledger_key":"sAAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(86, 'state', 1211, 'due', '{"target":{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","key_hash":"s75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt","ledger_key":"sAAAAAQAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAFOT1ZBAAAAAIPG/WwS5/vq9yL7SotcuOHAjkgUScl19v2lLuuX8VOS","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(87, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q","ledger_key":"sAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6g==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(88, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(89, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s9f47ce54d0f6be5dca39d8e744e5163a8b11a85e27e83886ea087bff6183b139","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABEUZC5SUZ1p9NqSLTgAWvRPxNSGubE5iwk9WlvX1jDd","ledger_key":"sAAAAAAAAAAARFGQuUlGdafTaki04AFr0T8TUhrmxOYsJPVpb19Yw3Q==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(90, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"saaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb","ledger_key":"sAAAAAQAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(91, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"s00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(92, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"saaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(93, 'state', 1211, 'due', '{"target":{"contract_id":"sCAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(94, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2","ledger_key":"sAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(95, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R","ledger_key":"sAAAAAQAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(96, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAF2GzMT56h2/biRdALimnX9lHUp9hqy/Zw772FS7zkgR","ledger_key":"sAAAAAQAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(97, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgyd5iU5XlixP7Cy3Kgoxp/ZLjc3ApJ2yXabmGHA1sy","ledger_key":"sAAAAAQAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(98, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"sfa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(99, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s25090e167deb8a7312753c44766b5eb0b83b73ade182c28dfc6c1314b2649379","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAP9495pBj9IXRQZxsuAWeRagRUrMkMJKhwJg6ZpTQkEM","ledger_key":"sAAAAAAAAAAD/ePeaQY/SF0UGcbLgFnkWoEVKzJDCSocCYOmaU0JBDA==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(100, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R","ledger_key":"sAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(101, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt","ledger_key":"sAAAAAAAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(102, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAF2GzMT56h2/biRdALimnX9lHUp9hqy/Zw772FS7zkgR","ledger_key":"sAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(103, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd","ledger_key":"sAAAAAAAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(104, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s83a172d94fab1c501908f1da2fe5f74fe5cee467ba01bfd315366b92bb0026ac","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAPC1KxSuLrlbFbVubBCfQqu3+TW/FWHitzwgIrZicfRu","ledger_key":"sAAAAAAAAAADwtSsUri65WxW1bmwQn0Krt/k1vxVh4rc8ICK2YnH0bg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(105, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s8dec00773e5bc5163a24a8d4e61d12458b2da97eef48ea3cfa6801efdcca1e29","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAM8o/gg8U9uNGaZ8D6mWfVFhkq9y/oIAtN5DvUA1/zYi","ledger_key":"sAAAAAAAAAADPKP4IPFPbjRmmfA+pln1RYZKvcv6CALTeQ71ANf82Ig==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(106, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgyd5iU5XlixP7Cy3Kgoxp/ZLjc3ApJ2yXabmGHA1sy","ledger_key":"sAAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(107, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"saaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb","ledger_key":"sAAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGw==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(108, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sfa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(109, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(110, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sa0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9","ledger_key":"sAAAAAQAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/QAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(111, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sc13a69282b20c10859805dc7b2806b85416150d64eff2a412d6ea23a8aa3dc79","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5Cc=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb61yZFyJzswDpQijWfveoqZBB6PdIuaOzkB8oZEr+QnAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(112, 'state', 1211, 'due', '{"target":{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","key_hash":"sa0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9","ledger_key":"sAAAAAQAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/QAAAAFOT1ZBAAAAAIPG/WwS5/vq9yL7SotcuOHAjkgUScl19v2lLuuX8VOS","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(113, 'state', 1211, 'due', '{"target":{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","key_hash":"sc13a69282b20c10859805dc7b2806b85416150d64eff2a412d6ea23a8aa3dc79","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5Cc=","ledger_key":"sAAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb61yZFyJzswDpQijWfveoqZBB6PdIuaOzkB8oZEr+QnAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(114, 'state', 1211, 'due', '{"target":{"contract_id":"sCB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(115, 'state', 1211, 'due', '{"target":{"contract_id":"sCBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLwAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(116, 'state', 1211, 'due', '{"target":{"contract_id":"sCC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJwAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAAA"}'),
	(117, 'state', 1211, 'due', '{"target":{"contract_id":"sCC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAACAAAAEAAAAAEAAAABAAAADwAAAAZUb2tlbkEAAAAAABIAAAAB0YYKBn6IAc7VMC6L+VdroMBYaD3900XEsMWEnJUHAwgAAAAQAAAAAQAAAAEAAAAPAAAABlRva2VuQgAAAAAAEgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTg=="}'),
	(118, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(119, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA","ledger_key":"sAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwA==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(120, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sf05f555f6bd076ea580bf3bd0d6adc7c6550d628aadee8a7d879d5bb3848c641","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c","ledger_key":"sAAAAAAAAAAAV02Cx2vUPuYVdlT+cHspMQozeAc714ee/lYOHqkTPHA==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(121, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK","ledger_key":"sAAAAAQAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8CgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(122, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q","ledger_key":"sAAAAAQAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(123, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAJsdLIzjjE6bmTMjkRUy946tnN5nYvK7GER0b3tMg6zb","ledger_key":"sAAAAAQAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(124, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"s5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(125, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sf1cb8cfff1472a8147ad71c6d11661b1c93bb8e3df21d904eac6a933962d181d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV","ledger_key":"sAAAAAQAAAABkVTgThF3s2iLZ6kiMjVLqqc4YRIDEzoreUF3Zkci2lQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(126, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sfa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(127, 'state', 1211, 'due', '{"target":{"contract_id":"sCADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAABAAAADwAAAAhNRVRBREFUQQAAABEAAAABAAAAAwAAAA8AAAAHZGVjaW1hbAAAAAADAAAABwAAAA8AAAAEbmFtZQAAAA4AAAA9VVNEQzpHRE1aT0xQV09VUVdRR1VIUFpTM0dZRUVCV0NVU1hCREtUN1BYU0xLSVhWS01MQkhCWVFNV1dWTAAAAAAAAA8AAAAGc3ltYm9sAAAAAAAOAAAABFVTREM="}'),
	(128, 'state', 1211, 'due', '{"target":{"contract_id":"sCAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEN1ccQ6mpKI7MiB/0TDq35yc6Jn0MI6T5P/lP7rxCKBAAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(129, 'state', 1211, 'due', '{"target":{"contract_id":"sCAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAABAAAADwAAAAhNRVRBREFUQQAAABEAAAABAAAAAwAAAA8AAAAHZGVjaW1hbAAAAAADAAAAEgAAAA8AAAAEbmFtZQAAAA4AAAAOU2ltdWxhdGVkIFN0YXIAAAAAAA8AAAAGc3ltYm9sAAAAAAAOAAAABFNUQVI="}'),
	(130, 'state', 1211, 'due', '{"target":{"contract_id":"sCAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAAA"}'),
	(131, 'state', 1211, 'due', '{"target":{"contract_id":"sCAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAgAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAACAAAAAwAAAAAAAAASAAAAAdGGCgZ+iAHO1TAui/lXa6DAWGg9/dNFxLDFhJyVBwMIAAAAAwAAAAEAAAASAAAAAQaSFg/HKWB9Zls+AFQh3cPOF3KCp3yS3qQZorC5+YxO"}'),
	(132, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(133, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"s7f250c90306c28b62c0010b7ce50065c425a8c2041da7a39738212a0baec1017","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAN25czI6ahglJWCuaKtTBh7nG23Z2g2/Yubv22thHQi+","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADduXMyOmoYJSVgrmirUwYe5xtt2doNv2Lm79trYR0IvgAAAAE=","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(134, 'state', 1211, 'due', '{"target":{"contract_id":"sCAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1211,"content":null}'),
	(135, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK","ledger_key":"sAAAAAAAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8Cg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(136, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(137, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"s58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy","ledger_key":"sAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMg==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(138, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sa0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9","ledger_key":"sAAAAAAAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/Q==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(139, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sf1cb8cfff1472a8147ad71c6d11661b1c93bb8e3df21d904eac6a933962d181d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV","ledger_key":"sAAAAAAAAAABkVTgThF3s2iLZ6kiMjVLqqc4YRIDEzoreUF3Zkci2lQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(140, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sfbf00d8ceeab97120c465e98e069fca0885e4fffaf6f16b50677cb1c32807a5d","raw_key":"sAAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB","ledger_key":"sAAAAAAAAAADpkeTw6hUZFV5njugvEf1yvQoOr3p9D232Tq9ulrVWQQ==","durability":"spersistent","label":"sbalance"},"readAt":1211,"ledger":1211,"content":null}'),
	(141, 'state', 1211, 'due', '{"target":{"contract_id":"sCDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ","key_hash":"sinstance","raw_key":"s","ledger_key":"sAAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABQAAAAB","durability":"spersistent","label":null},"readAt":1211,"ledger":1200,"content":"sAAAAEQAAAAEAAAABAAAADwAAAAhNRVRBREFUQQAAABEAAAABAAAAAwAAAA8AAAAHZGVjaW1hbAAAAAADAAAABwAAAA8AAAAEbmFtZQAAAA4AAAAGbmF0aXZlAAAAAAAPAAAABnN5bWJvbAAAAAAADgAAAAZuYXRpdmUAAA=="}');


--
-- Data for Name: queued_ranges; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: row_history; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: sink_cursors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sink_cursors VALUES
	('specs', 'enrich', 357, 8, NULL),
	('webhooks', 'outbox', 357, 8, NULL);


--
-- Data for Name: spec_backlog; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: spec_contracts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spec_contracts VALUES
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '2026-01-01 00:00:05+00', true, false),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '2026-01-01 00:00:05+00', true, false),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '2026-01-01 00:00:40+00', true, false),
	('CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', '2026-01-01 00:00:05+00', false, false),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', '2026-01-01 00:00:40+00', false, false),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '2026-01-01 00:00:40+00', false, false),
	('CABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A', '2026-01-01 00:00:05+00', false, false),
	('CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', '2026-01-01 00:00:05+00', false, false),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '2026-01-01 00:00:05+00', false, false),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '2026-01-01 00:00:15+00', false, false),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '2026-01-01 00:00:05+00', false, false),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '2026-01-01 00:00:05+00', false, false),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '2026-01-01 00:00:05+00', false, false),
	('CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', '2026-01-01 00:00:05+00', false, false),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '2026-01-01 00:00:05+00', false, false),
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '2026-01-01 00:00:05+00', false, false),
	('CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', '2026-01-01 00:00:05+00', false, false),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '2026-01-01 00:00:55+00', false, false),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '2026-01-01 00:00:05+00', false, false),
	('CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', '2026-01-01 00:00:05+00', false, false),
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', '2026-01-01 00:00:10+00', false, false);


--
-- Data for Name: spec_counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spec_counters VALUES
	('joined_at', 0),
	('version_id', 13);


--
-- Data for Name: spec_sightings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spec_sightings VALUES
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '0000000004294967295-9999999999', 0, 'first-read', 'asset', NULL, '2026-01-01 00:00:05+00', true),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '0000000004294967295-9999999999', 0, 'first-read', 'asset', NULL, '2026-01-01 00:00:40+00', true),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '0000000004294967295-9999999999', 0, 'first-read', 'asset', NULL, '2026-01-01 00:00:05+00', true),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', '0000005158255722495-9999999999', 1200, 'first-read', '3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, '2026-12-29 23:45:11.935+00', true),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', '0000005188320493567-9999999999', 1207, 'first-read', '2268a2d0fc5f80967a23bfc88f3d7ba95fb630b3cc76d8b115dea65aa11b3b00', NULL, '2026-12-29 23:45:11.935+00', true);


--
-- Data for Name: starwake_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.starwake_migrations VALUES
	(1, '001-first-format', 1, '2026-12-29 23:45:09.299+00'),
	(2, '002-second-format', 1, '2026-12-29 23:45:09.343+00');


--
-- Data for Name: starwake_migrations_lock; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.starwake_migrations_lock VALUES
	(1, 0);


--
-- Data for Name: state_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.state_keys VALUES
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABTExV1xxAoqda3YpkkSR8YhLgpc0+j3N3B1CTnIVrJ8', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAE=', 'persistent', 'balance', NULL, 1200, '791f12f0a6dba0fbfd8d350d35f28759', NULL, 51),
	('CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'instance', '', 'AAAABgAAAAFGgA+KM539MVHC5e30krzM4R6/SQqC6W7HdVUs0TO4CQAAABQAAAAB', 'persistent', NULL, NULL, 1200, '9aa7a1d43e74af12c4b9f76b1c0ff40e', NULL, 52),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAE=', 'persistent', 'balance', NULL, 1201, '64d21da236b6b671c76fb77ecd5d407f', NULL, 61),
	('CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', 'instance', '', 'AAAABgAAAAE4ckJr1Z5KYVhQhuOIbUV5A7U/IvieNh6oBv/LB6xxnwAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 154),
	('CD5VFS7CRV42LPCUUDPTA5CX25RBV5YN672C5TROEVJRCBO4MOLY5YTO', 'instance', '', 'AAAABgAAAAH7UsvijXmlvFSg3zB0V9diGvcN9/Quzi4lUxEF3GOXjgAAABQAAAAB', 'persistent', NULL, NULL, 1200, '4726f18ca7403d79fbf3ec86c0070703', NULL, 176),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', '8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABTExV1xxAoqda3YpkkSR8YhLgpc0+j3N3B1CTnIVrJ8', 'AAAABgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAE=', 'persistent', 'balance', NULL, 1207, 'a487079c922fc6732b7e389991495eac', NULL, 94),
	('CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', 'instance', '', 'AAAABgAAAAEBYbm+0Wt2SIqgWexlFPWRE4Z0T6B72XVBEMpa09KPsAAAABQAAAAB', 'persistent', NULL, NULL, 1207, '42c181bddc8886c373504c6f51e98167', NULL, 95),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgyd5iU5XlixP7Cy3Kgoxp/ZLjc3ApJ2yXabmGHA1sy', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAE=', 'persistent', 'balance', NULL, 1207, '703f9b3d874bf359bfc1b890f63973d4', NULL, 96),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'instance', '', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 207),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAJsdLIzjjE6bmTMjkRUy946tnN5nYvK7GER0b3tMg6zb', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAE=', 'persistent', 'balance', NULL, 1208, 'faaceb3f79d3f1d1245cbe18d109b1dc', NULL, 102),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAE=', 'persistent', 'balance', NULL, 1210, 'd967a3e6527e757a487ab77a387aee67', NULL, 129),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=', 'persistent', 'balance', NULL, 1210, '0e1558148146a2fd0c4ba2b9ae6230ee', NULL, 130),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'instance', '', 'AAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 228),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=', 'persistent', 'balance', NULL, 1211, 'd6b0f89043d4dcf50a5ca191f9a16946', NULL, 152),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', '7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAF2GzMT56h2/biRdALimnX9lHUp9hqy/Zw772FS7zkgR', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAAE=', 'persistent', 'balance', NULL, 1211, '66af3111637a7284faf63ef7cbc27ccc', NULL, 153),
	('CABS7F3QCMLILBERGXNMXVIBQEZK27S6AWHDBXMH2UCZFUIL25JDO27A', 'instance', '', 'AAAABgAAAAEDL5dwExaFhJE12svVAYEyrX5eBY4w3YfVBZLRC9dSNwAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 155),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '83a172d94fab1c501908f1da2fe5f74fe5cee467ba01bfd315366b92bb0026ac', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAPC1KxSuLrlbFbVubBCfQqu3+TW/FWHitzwgIrZicfRu', 'AAAAAQAAAADwtSsUri65WxW1bmwQn0Krt/k1vxVh4rc8ICK2YnH0bgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 156),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'eaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 157),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 158),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 159),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'eaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 160),
	('CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', 'instance', '', 'AAAABgAAAAF5KoLJB6cotcnP7aBYtueH2seZYXKhoVciG5FkhsiTkQAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 161),
	('CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', 'instance', '', 'AAAABgAAAAH2qKjDjWz71Dut10ZBTL+vn0NH3viK5Hy92gYqUawX0wAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 162),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'eaa3e139743907bc5353fc312995aad7a4099bfe97e0bf2d7ebb2a3080bea916', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABRoAPijOd/TFRwuXt9JK8zOEev0kKgulux3VVLNEzuAk=', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAUaAD4oznf0xUcLl7fSSvMzhHr9JCoLpbsd1VSzRM7gJAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 163),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy', 'AAAAAQAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 164),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '8ceedef1d1bb829c3f4003f5b241c84f514b1098b612a4638c9669f7578d0d96', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAENrynoM7O8KwsCMmdZicSyUx7P6xPrZeVHIPYT4P0Ud', 'AAAAAQAAAABDa8p6DOzvCsLAjJnWYnEslMez+sT62XlRyD2E+D9FHQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 165),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 166),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 167),
	('CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'instance', '', 'AAAABgAAAAEhKqsoRV71UjT5z+aueri3miElTq+Cv6mCn9D4z0qmuQAAABQAAAAB', 'persistent', NULL, NULL, 1200, '9aa7a1d43e74af12c4b9f76b1c0ff40e', NULL, 244),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '8dec00773e5bc5163a24a8d4e61d12458b2da97eef48ea3cfa6801efdcca1e29', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAM8o/gg8U9uNGaZ8D6mWfVFhkq9y/oIAtN5DvUA1/zYi', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADPKP4IPFPbjRmmfA+pln1RYZKvcv6CALTeQ71ANf82IgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 168),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA', 'AAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 169),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', 'AAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 170),
	('CBCJTYRFXFKIQWKC4UF46RNF7CN7TJC5PJJSDPXGYA4TUTD6DJTBRRPS', 'instance', '', 'AAAABgAAAAFEmeIluVSIWULlC89Fpfib+aRdelMhvubAOTpMfhpmGAAAABQAAAAB', 'persistent', NULL, NULL, 1200, '9d57031a4f2c670d42b0ed4c59097d19', NULL, 171),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', 'AAAAAQAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 172),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 173),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 174),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '8ceedef1d1bb829c3f4003f5b241c84f514b1098b612a4638c9669f7578d0d96', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAENrynoM7O8KwsCMmdZicSyUx7P6xPrZeVHIPYT4P0Ud', 'AAAAAAAAAABDa8p6DOzvCsLAjJnWYnEslMez+sT62XlRyD2E+D9FHQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 175),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAJsdLIzjjE6bmTMjkRUy946tnN5nYvK7GER0b3tMg6zb', 'AAAAAAAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2w==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 177),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'f05f555f6bd076ea580bf3bd0d6adc7c6550d628aadee8a7d879d5bb3848c641', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c', 'AAAAAQAAAAAV02Cx2vUPuYVdlT+cHspMQozeAc714ee/lYOHqkTPHAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 178),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '7f250c90306c28b62c0010b7ce50065c425a8c2041da7a39738212a0baec1017', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAN25czI6ahglJWCuaKtTBh7nG23Z2g2/Yubv22thHQi+', 'AAAAAAAAAADduXMyOmoYJSVgrmirUwYe5xtt2doNv2Lm79trYR0Ivg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 179),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/', 'AAAAAQAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 180),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt', 'AAAAAQAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 181),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8CgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 182),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/wAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 183),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy', 'AAAAAAAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 184),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '662b0e5765ee0ac7693c99db71412160d5f819114690f638f8d72441adda736d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAD8A9kI7PixRnoMPuaIwC+R7Nnnpv+4m0ylgcGja19X/', 'AAAAAAAAAAA/APZCOz4sUZ6DD7miMAvkezZ56b/uJtMpYHBo2tfV/w==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 185),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '1d92e857cc9d7e7d17586e0e2c21280d94b11ca8176e10d70633ea92d93ea1a3', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAA9nRqKE6n5PwuZwoLeeMK2LuaMAf0dtp6BUZ2ZN+AYy', 'AAAAAQAAAAAPZ0aihOp+T8LmcKC3njCti7mjAH9HbaegVGdmTfgGMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 186),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA', 'AAAAAQAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 187),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd', 'AAAAAQAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 188),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'fbf00d8ceeab97120c465e98e069fca0885e4fffaf6f16b50677cb1c32807a5d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB', 'AAAAAQAAAADpkeTw6hUZFV5njugvEf1yvQoOr3p9D232Tq9ulrVWQQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 189),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwAAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 190),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'aaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 191),
	('CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'instance', '', 'AAAABgAAAAECUGGeTRxfb/9SqH1kz++tZqi/8AjzwL5tNYLzsap2TQAAABQAAAAB', 'persistent', NULL, NULL, 1200, '9aa7a1d43e74af12c4b9f76b1c0ff40e', NULL, 192),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '7cbd7bb8e7a261d4f20dfc3a1113fa5ef0d8303b4f68ed04d0411f0cc7fa1959', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAWG5vtFrdkiKoFnsZRT1kROGdE+ge9l1QRDKWtPSj7A=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQFhub7Ra3ZIiqBZ7GUU9ZEThnRPoHvZdUEQylrT0o+wAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 193),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '8bc52789907f41ea2ac8e7e76f861b51a04c36f46c864507a258a68e9517c930', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABTExV1xxAoqda3YpkkSR8YhLgpc0+j3N3B1CTnIVrJ8', 'AAAAAQAAAAAUxMVdccQKKnWt2KZJEkfGIS4KXNPo9zdwdQk5yFayfAAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 194),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 195),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 196),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 197),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 198),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=', 'AAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 199),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', '75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt', 'AAAAAQAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQAAAAFOT1ZBAAAAAIPG/WwS5/vq9yL7SotcuOHAjkgUScl19v2lLuuX8VOS', 'persistent', 'balance', NULL, NULL, NULL, NULL, 200),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q', 'AAAAAAAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6g==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 201),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '660847c38abd5733191a59bd16380f844ade1e07868075853e2a3cd9e47467db', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABAlBhnk0cX2//Uqh9ZM/vrWaov/AI88C+bTWC87Gqdk0=', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAQJQYZ5NHF9v/1KofWTP761mqL/wCPPAvm01gvOxqnZNAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 202),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '9f47ce54d0f6be5dca39d8e744e5163a8b11a85e27e83886ea087bff6183b139', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABEUZC5SUZ1p9NqSLTgAWvRPxNSGubE5iwk9WlvX1jDd', 'AAAAAAAAAAARFGQuUlGdafTaki04AFr0T8TUhrmxOYsJPVpb19Yw3Q==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 203),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'aaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', 'AAAAAQAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 204),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', '00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 205),
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'aaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', 'AAAABgAAAAEo9VEbxiuHCAIC476EiY6+u4w0npruuMa/X9ORBvzkLgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGwAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 206),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '558da535088ccb8b9caed43f2492c6aef78aef1242a75e7ac0c4b8124d22917c', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFpDcMnNDUkkQalWvPGozYAdQzCR14PQSzzWXwMm+pM2', 'AAAAAAAAAABaQ3DJzQ1JJEGpVrzxqM2AHUMwkdeD0Es81l8DJvqTNg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 208),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', 'AAAAAQAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 209),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAF2GzMT56h2/biRdALimnX9lHUp9hqy/Zw772FS7zkgR', 'AAAAAQAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 210),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgyd5iU5XlixP7Cy3Kgoxp/ZLjc3ApJ2yXabmGHA1sy', 'AAAAAQAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 211),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'fa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 212),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '25090e167deb8a7312753c44766b5eb0b83b73ade182c28dfc6c1314b2649379', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAP9495pBj9IXRQZxsuAWeRagRUrMkMJKhwJg6ZpTQkEM', 'AAAAAAAAAAD/ePeaQY/SF0UGcbLgFnkWoEVKzJDCSocCYOmaU0JBDA==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 213),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '5f0ee98c887a4215593e0a5908c522300d166c2095b635f9727dea254c1120ff', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAANsV/abV6hv2OE0Z7Za36VIsdY1NpM5QiDjKVyppGQ5R', 'AAAAAAAAAADbFf2m1eob9jhNGe2Wt+lSLHWNTaTOUIg4ylcqaRkOUQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 214),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '75921f36e61984e5e46e4322afe53f586ebb92829dc00fc0529b8698b9631452', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGze4O7yyRj6Kigxw/X+lVkrWlOhKdSKvvnmYX6Z++yt', 'AAAAAAAAAABs3uDu8skY+iooMcP1/pVZK1pToSnUir755mF+mfvsrQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 215),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '7aeceb9a8a7512777447963ecc248ed9d6781add8a14c084db0bc5a79e9b3a73', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAF2GzMT56h2/biRdALimnX9lHUp9hqy/Zw772FS7zkgR', 'AAAAAAAAAABdhszE+eodv24kXQC4pp1/ZR1KfYasv2cO+9hUu85IEQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 216),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '7eaaa469b811367fc4936aaf2b65711a0ea4db5889b117760c9d079eb9f7a16a', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAODoA+uhx3/oxEJdofeYkzWKE6SIos5JzkcqHtGPyjKd', 'AAAAAAAAAADg6AProcd/6MRCXaH3mJM1ihOkiKLOSc5HKh7Rj8oynQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 217),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '83a172d94fab1c501908f1da2fe5f74fe5cee467ba01bfd315366b92bb0026ac', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAPC1KxSuLrlbFbVubBCfQqu3+TW/FWHitzwgIrZicfRu', 'AAAAAAAAAADwtSsUri65WxW1bmwQn0Krt/k1vxVh4rc8ICK2YnH0bg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 218),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '8dec00773e5bc5163a24a8d4e61d12458b2da97eef48ea3cfa6801efdcca1e29', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAM8o/gg8U9uNGaZ8D6mWfVFhkq9y/oIAtN5DvUA1/zYi', 'AAAAAAAAAADPKP4IPFPbjRmmfA+pln1RYZKvcv6CALTeQ71ANf82Ig==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 219),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '926d97e34d8ff5607d1c9c75fdc642a57ba09c41474210cf27c0ef89eae4e209', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgyd5iU5XlixP7Cy3Kgoxp/ZLjc3ApJ2yXabmGHA1sy', 'AAAAAAAAAADIMneYlOV5YsT+wstyoKMaf2S43NwKSdsl2m5hhwNbMg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 220),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'aaf431a55623f84fd3b233c2bfb0689610b8f82a483d4b85bd4f5b2bc9347c93', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAHOGwG1FtVA0rLwQk5Qj/arnsPJB/rzPp5NhM70WcFkb', 'AAAAAAAAAABzhsBtRbVQNKy8EJOUI/2q57DyQf68z6eTYTO9FnBZGw==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 221),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'fa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 222),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 223),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'a0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9', 'AAAAAQAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/QAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 224),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'c13a69282b20c10859805dc7b2806b85416150d64eff2a412d6ea23a8aa3dc79', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5Cc=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb61yZFyJzswDpQijWfveoqZBB6PdIuaOzkB8oZEr+QnAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 225),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'a0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9', 'AAAAAQAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/QAAAAFOT1ZBAAAAAIPG/WwS5/vq9yL7SotcuOHAjkgUScl19v2lLuuX8VOS', 'persistent', 'balance', NULL, NULL, NULL, NULL, 226),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'c13a69282b20c10859805dc7b2806b85416150d64eff2a412d6ea23a8aa3dc79', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvrXJkXInOzAOlCKNZ+96ipkEHo90i5o7OQHyhkSv5Cc=', 'AAAABgAAAAF9I3s0Hm9MC72Nkbk9Dq76lwSMhCCo0ZSorme0egjhSQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb61yZFyJzswDpQijWfveoqZBB6PdIuaOzkB8oZEr+QnAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 227),
	('CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 'instance', '', 'AAAABgAAAAFgM7QlDnBOMU+wZJc9GF25IsrgvScrpb/xmqxXDxKsLwAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 229),
	('CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'instance', '', 'AAAABgAAAAG+tcmRcic7MA6UIo1n73qKmQQej3SLmjs5AfKGRK/kJwAAABQAAAAB', 'persistent', NULL, NULL, 1200, '9aa7a1d43e74af12c4b9f76b1c0ff40e', NULL, 230),
	('CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'instance', '', 'AAAABgAAAAG/NSG63CG3S7JQ339qr+UqseLhJ6K1g3bxe2ZipLLmuQAAABQAAAAB', 'persistent', NULL, NULL, 1200, '8b3ca353422754fc56f2a19808b16e1d', NULL, 231),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '00df0bcde3e8464241e3e1c6096da03bf659592a918b6a3a66bf7f0b430c16ba', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABvzUhutwht0uyUN9/aq/lKrHi4SeitYN28XtmYqSy5rk=', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAb81IbrcIbdLslDff2qv5Sqx4uEnorWDdvF7ZmKksua5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 232),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '52ac9a8d9832847779b28150d73e0a764a05b296e2f4bb73815237380cb918c7', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAAerQZIBtfU/9Ib8CchGzzw2Ys7Sgo7TdHFqGyEFRVDA', 'AAAAAAAAAAAHq0GSAbX1P/SG/AnIRs88NmLO0oKO03RxahshBUVQwA==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 233),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'f05f555f6bd076ea580bf3bd0d6adc7c6550d628aadee8a7d879d5bb3848c641', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAABXTYLHa9Q+5hV2VP5weykxCjN4BzvXh57+Vg4eqRM8c', 'AAAAAAAAAAAV02Cx2vUPuYVdlT+cHspMQozeAc714ee/lYOHqkTPHA==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 234),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', 'AAAAAQAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8CgAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 235),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '0a162d30a437c14011dcd3fd685d73453b67762293a643d6477bed6080e02015', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAFZhITpYFYn7MXHrzzLTS//LXS20jh8D0ZuTLBezi//q', 'AAAAAQAAAABWYSE6WBWJ+zFx688y00v/y10ttI4fA9GbkywXs4v/6gAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 236),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '4d21dbf742d50785b8a5c5c5f42d6678dae8e77e53e97d1862a55ea808e1334d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAJsdLIzjjE6bmTMjkRUy946tnN5nYvK7GER0b3tMg6zb', 'AAAAAQAAAACbHSyM44xOm5kzI5EVMveOrZzeZ2LyuxhEdG97TIOs2wAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 237),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', '5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 238),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'f1cb8cfff1472a8147ad71c6d11661b1c93bb8e3df21d904eac6a933962d181d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV', 'AAAAAQAAAABkVTgThF3s2iLZ6kiMjVLqqc4YRIDEzoreUF3Zkci2lQAAAAFVU0RDAAAAANmXLfZ1IWgah35ls2CEDYVJXCNU/vvJakXqpiwnDiDL', 'persistent', 'balance', NULL, NULL, NULL, NULL, 239),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'fa8d848983291b44262c8ddbb9a55c7f2c5981df948db9a41c5b37e70a8728f5', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABISqrKEVe9VI0+c/mrnq4t5ohJU6vgr+pgp/Q+M9Kprk=', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASEqqyhFXvVSNPnP5q56uLeaISVOr4K/qYKf0PjPSqa5AAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 240),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'instance', '', 'AAAABgAAAAEGkhYPxylgfWZbPgBUId3Dzhdygqd8kt6kGaKwufmMTgAAABQAAAAB', 'persistent', NULL, NULL, 1200, 'a81409a6877b031e891e01470e87976f', NULL, 241),
	('CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 'instance', '', 'AAAABgAAAAEN1ccQ6mpKI7MiB/0TDq35yc6Jn0MI6T5P/lP7rxCKBAAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 242),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'instance', '', 'AAAABgAAAAEMqB4t2SfCbO+d3xuAyYFKJZNilE4xLh1r7RxoP6SoNgAAABQAAAAB', 'persistent', NULL, NULL, 1200, 'c4d92c9bd4d88826744160127cdb495c', NULL, 243),
	('CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'instance', '', 'AAAABgAAAAEryM/fFYWVje0J8pArfskgmjEV5ExuQePP9UkMc43qAgAAABQAAAAB', 'persistent', NULL, NULL, 1200, 'd4763b9abc0101b593944f1b629c2aea', NULL, 245),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 246),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', '7f250c90306c28b62c0010b7ce50065c425a8c2041da7a39738212a0baec1017', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAN25czI6ahglJWCuaKtTBh7nG23Z2g2/Yubv22thHQi+', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAAAAAAADduXMyOmoYJSVgrmirUwYe5xtt2doNv2Lm79trYR0IvgAAAAE=', 'persistent', 'balance', NULL, NULL, NULL, NULL, 247),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'instance', '', 'AAAABgAAAAErEv0IB2wQm94ayAufy39MsxiV7wItZHfdRUFIisEdkQAAABQAAAAB', 'persistent', NULL, NULL, NULL, NULL, NULL, 248),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '06bf76a17b44c54304382ca0ed4225976872d84386e8959eb15b44bb14870a10', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAO2ku+bcBuKvXgLzx7Tz1FNzIDYqSSPde5OoWjkyxLwK', 'AAAAAAAAAADtpLvm3Abir14C88e089RTcyA2Kkkj3XuTqFo5MsS8Cg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 249),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '5632edbd76282be35af3b6a6ff07fa833ec99e1c77f0120625b92f240eef0efc', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAABK8jP3xWFlY3tCfKQK37JIJoxFeRMbkHjz/VJDHON6gI=', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABAAAAABAAAAAgAAAA8AAAAHQmFsYW5jZQAAAAASAAAAASvIz98VhZWN7QnykCt+ySCaMRXkTG5B48/1SQxzjeoCAAAAAQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 250),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', '58ac0bb9ea8d8f4447e38f26c0d5a80e49bd1edc96cc7e420832cb54585d9819', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAMgoL0bGCHp3Qp+8JBP6rT/S5hvSF5P2C7IwSm4Gv4Yy', 'AAAAAAAAAADIKC9Gxgh6d0KfvCQT+q0/0uYb0heT9guyMEpuBr+GMg==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 251),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'a0edfd613ad70fb6d59c340125b5930a4a9554983ad3038e8592d971143750ca', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAEOeWnYkW3HBtYWMu3JdbXI66tjmpfu6uym6WXzT3qn9', 'AAAAAAAAAABDnlp2JFtxwbWFjLtyXW1yOurY5qX7urspull8096p/Q==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 252),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'f1cb8cfff1472a8147ad71c6d11661b1c93bb8e3df21d904eac6a933962d181d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAGRVOBOEXezaItnqSIyNUuqpzhhEgMTOit5QXdmRyLaV', 'AAAAAAAAAABkVTgThF3s2iLZ6kiMjVLqqc4YRIDEzoreUF3Zkci2lQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 253),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'fbf00d8ceeab97120c465e98e069fca0885e4fffaf6f16b50677cb1c32807a5d', 'AAAAEAAAAAEAAAACAAAADwAAAAdCYWxhbmNlAAAAABIAAAAAAAAAAOmR5PDqFRkVXmeO6C8R/XK9Cg6ven0PbfZOr26WtVZB', 'AAAAAAAAAADpkeTw6hUZFV5njugvEf1yvQoOr3p9D232Tq9ulrVWQQ==', 'persistent', 'balance', NULL, NULL, NULL, NULL, 254),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'instance', '', 'AAAABgAAAAHRhgoGfogBztUwLov5V2ugwFhoPf3TRcSwxYSclQcDCAAAABQAAAAB', 'persistent', NULL, NULL, 1200, '7ecca3871447912b69778d4e61a7093a', NULL, 255);


--
-- Data for Name: terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.terms VALUES
	(1, 'bbfc4db8', '{"amm:1": 0, "iln:1": 0, "nft:1": 0, "events": 0, "pools:1": 0, "sep41:1": 0, "specs:1": 0, "state:1": 0, "graphql:1": 0, "api-keys:1": 0, "explorer:1": 0, "webhooks:1": 0, "checkmate:1": 0, "enrichments": 0, "liquidity:1": 0}'),
	(2, '747d834f', '{"amm:1": 0, "iln:1": 0, "nft:1": 0, "events": 0, "pools:1": 0, "sep41:1": 0, "specs:1": 0, "state:1": 0, "graphql:1": 0, "api-keys:1": 0, "explorer:1": 0, "webhooks:1": 0, "checkmate:1": 0, "enrichments": 0, "liquidity:1": 0}');


--
-- Data for Name: token_allowances; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.token_allowances VALUES
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', 22750200000, 18485, '0000005175435620352-0000000000', 1205, 100),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', 22750200000, 18485, '0000005175435624448-0000000000', 1205, 101),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 'GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP', 20116400000, 18487, '0000005184025534464-0000000000', 1207, 102);


--
-- Data for Name: token_transfers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.token_transfers VALUES
	('0000005153960771584-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', '7560090000000000000000', 7560090000000000000000, 'mint', NULL, NULL, 'fafcef411fab8af735aa81a1d1aecc2abd188e0bacd11cbbdafa93ad9e32ccd2', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 1),
	('0000005153960775680-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', NULL, 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '170141183460469231731687303715884105727', 170141183460469231731687303715884105727, 'mint', NULL, NULL, 'e04421b478b537a126882cfd56d30f1e7c4a786c3157e9bf43507146a10d8581', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 2),
	('0000005153960779776-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', '2101410000000000000000', 2101410000000000000000, 'mint', NULL, NULL, 'e7b9c0ecafcfa5de739476f33d1407b01a092f13c37086dfb812fd87e188869a', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 3),
	('0000005153960783872-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '30452550000000000000000', 30452550000000000000000, 'mint', NULL, NULL, 'e1fcde24a7f901d1a97cc7092ed9761708ad34fbefa358d5e19658f9e313ede8', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 4),
	('0000005153960787968-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', '6580330000000000000000', 6580330000000000000000, 'mint', NULL, NULL, '2449f363d0a83839428723bee27af1e19ecd4e90a99c1c5e569fa8cf43960dfa', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 5),
	('0000005153960792064-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB', '15636900000000000000000', 15636900000000000000000, 'mint', NULL, NULL, 'cce91e48ef4dcab37355d5f200de53d3a1935f6fe5e90e4acc213acdc4148205', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 6),
	('0000005153960804352-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA', '3771010000000000000000', 3771010000000000000000, 'mint', NULL, NULL, '56474a8a479d481b939c63d8ba4ad99c9e17012308b01864d165e5a545941abe', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 7),
	('0000005153960808448-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '2361520000000000000000', 2361520000000000000000, 'mint', NULL, NULL, '8a43a7a162a50e488c1f38ed5957c2ba00c08b1d9bf1d447994cee69e55c9cc5', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 8),
	('0000005153960812544-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', NULL, 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', '36538240000000000000000', 36538240000000000000000, 'mint', NULL, NULL, 'b679c5773756d9f04bf1eb053cb27d5e400a4b1fa7b5eed12b0f4271a0fc9e96', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 9),
	('0000005153960861696-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', '247900000', 247900000, 'transfer', 'order 4979', 'text', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 10),
	('0000005153960861697-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', '1037100000', 1037100000, 'transfer', 'order 4979', 'text', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 11),
	('0000005153960861698-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '112719900000', 112719900000, 'transfer', 'order 4979', 'text', 'b937a97e7402565031cc5f3d9ff9f0961d70ed8d0a7fa10b10bd924383f313a0', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 12),
	('0000005153960865792-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', '10200000', 10200000, 'transfer', 'order 7775', 'text', 'c87b7522e01c8568d3d312703924c39df82b4afaab6d80c48a18775ad8b37712', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 13),
	('0000005153960869888-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '748216518', 748216518, 'transfer', NULL, NULL, '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 14),
	('0000005153960869888-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', '194368751', 194368751, 'transfer', NULL, NULL, '2e5ce7fd801199d5a7a5599da93c140e0b56011f5f9c9e30db27448eff7f5201', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 15),
	('0000005153960873984-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '346769628', 346769628, 'transfer', NULL, NULL, '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 16),
	('0000005153960873984-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', '90082926', 90082926, 'transfer', NULL, NULL, '7301762c1dccd3db073da0923e3517c0edd508fa4905c9254302b2883aece31a', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 17),
	('0000005153960878080-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', '5118979297', 5118979297, 'transfer', NULL, NULL, 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 18),
	('0000005153960878080-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', '19582078459', 19582078459, 'transfer', NULL, NULL, 'b4a9df56c17befe849f9d684579058b660e2c298b0ddb36f3c9c5dcc27a1282c', 1200, '2026-01-01 00:00:05+00', '2026-12-29 23:45:11.688+00', 19),
	('0000005158255726592-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', '49662500000', 49662500000, 'transfer', NULL, NULL, 'ab344896a95ef6d7eb5b5c40b061f4348b8d16b479f229ae9addd7a41e5bb8a7', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 20),
	('0000005158255730688-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', '2201200000', 2201200000, 'transfer', NULL, NULL, '1fe1d328c9f077590e2910156c8f2773017a38c01eaf258a29ee81a3af806a32', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 21),
	('0000005158255734784-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', '850800000', 850800000, 'transfer', NULL, NULL, '7157aad78879bab5aa849163bc091d5d731b825c44c7ca459b6a41fcb06d91c2', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 22),
	('0000005158255742976-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP', '301700000', 301700000, 'transfer', 'order 1994', 'text', '37cf72acc2400186ff8f6fa5ccfa6216fe4e6186f3f9229e73c230d6fba1be61', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 23),
	('0000005158255747072-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP', '301700000', 301700000, 'transfer', 'order 1994', 'text', '13f3ea0e49bf37e3d9816e30521cc8a5b92556b9f1ac9956569bf87c95563da9', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 24),
	('0000005158255755264-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 'GDECQL2GYYEHU52CT66CIE72VU75FZQ32ILZH5QLWIYEU3QGX6DDEZUA', '1134013500000000000000', 1134013500000000000000, 'transfer', NULL, NULL, 'f6b7cc1cafaf5dd0b1dc4581c37a7dbb3c0833a29ce7de193630a455faeac218', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 25),
	('0000005158255759360-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '20841375633', 20841375633, 'transfer', NULL, NULL, 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 26),
	('0000005158255759360-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '5408705001', 5408705001, 'transfer', NULL, NULL, 'f57293039b2b73a7b9c824089821eb30fa5a3a737de281cc304db59c1ca3f2a2', 1201, '2026-01-01 00:00:10+00', '2026-12-29 23:45:11.688+00', 27),
	('0000005162550693888-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', '109521100000', 109521100000, 'transfer', NULL, NULL, '38a0787401cd053a05e5df25aecf566230d3dca541973364a878569671fd91a9', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 28),
	('0000005162550697984-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', '4747100000', 4747100000, 'transfer', NULL, NULL, 'f7fd1e247b601b0782b0f8a45e9b8b35b24e49ae429b2901857055fe73e8a882', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 29),
	('0000005162550702080-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '2404600000', 2404600000, 'transfer', NULL, NULL, 'b3f03f5392c3b91c26081a839dd6faadff63805ef1c5efe2371b3f57df4e83b8', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 30),
	('0000005162550706176-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBBWXST2BTWO6CWCYCGJTVTCOEWJJR5T7LCPVWLZKHED3BHYH5CR24VB', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '382000000', 382000000, 'transfer', NULL, NULL, 'ca8ff710998cdd8638501f393cc48c3853dada20ef30b01ae59a144931d52766', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 31),
	('0000005162550718464-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', '1232400000', 1232400000, 'transfer', NULL, NULL, 'bcfab0c45aa54e94020df3eb58edf040a8754917dd3c3c5b37136dbd1da84048', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 32),
	('0000005162550726656-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '4177909628', 4177909628, 'transfer', NULL, NULL, 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 33),
	('0000005162550726656-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '16003621111', 16003621111, 'transfer', NULL, NULL, 'bdaf8b958b560e5da62c622bcc1a5f82de68b71ff9f58f1caa280f548f5fe200', 1202, '2026-01-01 00:00:15+00', '2026-12-29 23:45:11.688+00', 34),
	('0000005166845665280-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', '12700000', 12700000, 'transfer', NULL, NULL, '4ce0630df75aed2a56b2378e0f462b1602b72ae9f4a348bfe32c78edb0d468a0', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 35),
	('0000005166845669376-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 'GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB', '26700000', 26700000, 'transfer', NULL, NULL, '86736b96b1aa35798ecdc7ba11e1418dcde49f801336a650a730d8d6253c1da5', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 36),
	('0000005166845673472-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '4797600000', 4797600000, 'transfer', NULL, NULL, '00b030ad43c8df172f528aa6a5a823c0d27a5d6720e520d96b97400eef90f4b6', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 37),
	('0000005166845677568-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '77748339', 77748339, 'transfer', NULL, NULL, '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 38),
	('0000005166845677568-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', '297942392', 297942392, 'transfer', NULL, NULL, '7b5bbe6095f024a3eb73b6be4448c2defb4e811c83ec4da3446588aa4fbb6169', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 39),
	('0000005166845681664-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '820000000', 820000000, 'transfer', NULL, NULL, 'd9d0669d2708f6fb4cc4a638b359e3dc19acd8686e47fc9bd962921298f47522', 1203, '2026-01-01 00:00:20+00', '2026-12-29 23:45:11.688+00', 40),
	('0000005171140632576-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDO3S4ZSHJVBQJJFMCXGRK2TAYPOOG3N3HNA3P3C43X5W23BDUEL4G5E', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', '14279000000', 14279000000, 'transfer', 'order 9685', 'text', '2f6d0cec4202878cacbbedad763994897c5378bafd729ff0a1f76be843215e49', 1204, '2026-01-01 00:00:25+00', '2026-12-29 23:45:11.688+00', 41),
	('0000005171140640768-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '21759345714', 21759345714, 'transfer', NULL, NULL, '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', 1204, '2026-01-01 00:00:25+00', '2026-12-29 23:45:11.688+00', 42),
	('0000005171140640768-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', '83273462404', 83273462404, 'transfer', NULL, NULL, '14e73569d4bcad59226af8e73fd2f9a2418be0b822012ba2d01ebe7913dea7b7', 1204, '2026-01-01 00:00:25+00', '2026-12-29 23:45:11.688+00', 43),
	('0000005171140644864-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '820000000', 820000000, 'transfer', NULL, NULL, '75ebca19447c27248ce35f113a75883f1a650efcebceee17879c18ad672571a9', 1204, '2026-01-01 00:00:25+00', '2026-12-29 23:45:11.688+00', 44),
	('0000005175435595776-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '25459700000', 25459700000, 'transfer', NULL, NULL, 'db8e757fc2f8f10d83ace8c42f9cf8af49ccfa1a0b96e2a988b755f646178c92', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 45),
	('0000005175435599872-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '15700000', 15700000, 'transfer', NULL, NULL, '5a0d34210e581e5cf3cd2ee88847a0e3586d3f263807360dde06eea05ebc656c', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 46),
	('0000005175435603968-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', '284900000', 284900000, 'transfer', 'order 6672', 'text', '6efa7e9de8fb13bca28ea6e49640e3cd1c6306770a01f049655b59c1e79199ab', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 47),
	('0000005175435608064-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '22500000', 22500000, 'transfer', NULL, NULL, '443b3204ee6b19af219a0a6123ebc2ff1aa38de0b3251632d242881e54612060', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 48),
	('0000005175435612160-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', 'GDHSR7QIHRJ5XDIZUZ6A7KMWPVIWDEVPOL7IEAFU3ZB32QBV743CF4FP', '2629100000', 2629100000, 'transfer', NULL, NULL, '85ed5f879e17752107397289c961187a849b035e2929bec7b3474213623e7df5', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 49),
	('0000005175435616256-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'GA7QB5SCHM7CYUM6QMH3TIRQBPSHWNTZ5G764JWTFFQHA2G227K77IZJ', '284900000', 284900000, 'transfer', 'order 6672', 'text', 'edea68fb0f0c44e2b5bc3571bf1f603efe23e175a0d018c2bbfcbde38d136efb', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 50),
	('0000005175435628544-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '939315930', 939315930, 'transfer', NULL, NULL, 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 51),
	('0000005175435628544-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', '243880093', 243880093, 'transfer', NULL, NULL, 'cace5a9d00cfec26b9309c4e4111f9e2aa1133b583543e014268a2d47c1374f3', 1205, '2026-01-01 00:00:30+00', '2026-12-29 23:45:11.688+00', 52),
	('0000005179730563072-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', '2118000000', 2118000000, 'transfer', NULL, NULL, '93704bb5dd6eb2c6a2b3646f45f0683c3ca19ea79afe67776280d69521cd5ce5', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 53),
	('0000005179730567168-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', '6462000000', 6462000000, 'transfer', 'order 3551', 'text', 'afc8ae8eddfd6c39c8a71100e18eb639b036f0308e7df23eeacd0b27588b3c7f', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 54),
	('0000005179730575360-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', 'GAHWORVCQTVH4T6C4ZYKBN46GCWYXONDAB7UO3NHUBKGOZSN7ADDFVPA', '80600000', 80600000, 'transfer', NULL, NULL, '048aeda6df06861c558eec6098f5b872de7ae196953bdeaa09d4f7625fc8e649', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 55),
	('0000005179730579456-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', '33900000', 33900000, 'transfer', 'order 9947', 'text', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 56),
	('0000005179730579457-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', '26000000', 26000000, 'transfer', 'order 9947', 'text', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 57),
	('0000005179730579458-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', '9400000', 9400000, 'transfer', 'order 9947', 'text', 'd551ec4664303ad4370666d78977941704d303a486efff977b26f76a2a571e43', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 58),
	('0000005179730587648-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '35200000', 35200000, 'transfer', NULL, NULL, 'bb973c95a916a23d4f8d514c6547a1e7243ba91610eb39271b554d9fbd6ae98f', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 59),
	('0000005179730591744-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'GAD2WQMSAG27KP7UQ36ATSCGZ46DMYWO2KBI5U3UOFVBWIIFIVIMBMEH', '35200000', 35200000, 'transfer', NULL, NULL, '2a78cdf29113f70fc03fbed52b60d868a962cc99e8ad71f07cbde3d8e7406faf', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 60),
	('0000005179730595840-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '733060199', 733060199, 'transfer', NULL, NULL, '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 61),
	('0000005179730595840-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '190541763', 190541763, 'transfer', NULL, NULL, '27b51f542025449c81dd3ea407d3bae7037be6287f5788bf328d00687f7d1d0a', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 62),
	('0000005179730599936-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '12088710347', 12088710347, 'transfer', NULL, NULL, 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 63),
	('0000005179730599936-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GDUZDZHQ5IKRSFK6M6HOQLYR7VZL2CQOV55H2D3N6ZHK63UWWVLEDZWP', '46201089099', 46201089099, 'transfer', NULL, NULL, 'e6c122fc6b659c06404a99709afb8fe62467ea733474830c0378a69ca5aef94f', 1206, '2026-01-01 00:00:35+00', '2026-12-29 23:45:11.688+00', 64),
	('0000005184025538560-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', '65803300000000000000', 65803300000000000000, 'transfer', NULL, NULL, 'b97f3e87ac1786c3a8b713fb59e6ac2aa3420e0cce31914c397ccc30c9269bae', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 65),
	('0000005184025542656-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '198300504', 198300504, 'transfer', NULL, NULL, 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 66),
	('0000005184025542656-0000000001', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '26116875', 26116875, 'transfer', NULL, NULL, 'e8acb48e92a7d7568d396760595df23bd4aab2d23fbf05d66e2cffe59bd11f89', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 67),
	('0000005184025546752-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '91625613461', 91625613461, 'transfer', NULL, NULL, '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 68),
	('0000005184025546752-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '23920000000', 23920000000, 'transfer', NULL, NULL, '9f703bb7fd92c6a4e351c764249fd4e1b5cbebd82d62a83728b58d969db5099a', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 69),
	('0000005184025550848-0000000000', 'CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'CABFAYM6JUOF6377KKUH2ZGP56WWNKF76AEPHQF6NU2YF45RVJ3E2IFG', '198300504', 198300504, 'transfer', NULL, NULL, '39db4eb99bfdeccd7e56be646418906dd2cabf04f90121eed01b5850afaed7e1', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 70),
	('0000005184025567232-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GAKMJRK5OHCAUKTVVXMKMSISI7DCCLQKLTJ6R5ZXOB2QSOOIK2ZHYGEB', 'CAAWDON62FVXMSEKUBM6YZIU6WIRHBTUJ6QHXWLVIEIMUWWT2KH3ACZR', '681100000', 681100000, 'transfer', NULL, NULL, '57aa8b508ba2251159e97db34c0c31915233590373a76b3af9c875c941b86e53', 1207, '2026-01-01 00:00:40+00', '2026-12-29 23:45:11.688+00', 71),
	('0000005188320497664-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '259675192000000000000', 259675192000000000000, 'transfer', NULL, NULL, '080444f766b17ec7ae532b8c4f17a5d0819453cac6dfe5533cc7d5a77a913d54', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 72),
	('0000005188320505856-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '23297027327', 23297027327, 'transfer', NULL, NULL, '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 73),
	('0000005188320505856-0000000001', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', '6070242748', 6070242748, 'transfer', NULL, NULL, '1a434e735b77b439ecb4205bae1dcddfb37f916f63a73942153b1a6b170e1cb8', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 74),
	('0000005188320518144-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '81266572', 81266572, 'transfer', NULL, NULL, 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 75),
	('0000005188320518144-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', '309929037', 309929037, 'transfer', NULL, NULL, 'b91382b8caecfce4e8508908a28357baa757653357e13c92312c876a56ddc318', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 76),
	('0000005188320526336-0000000000', 'CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', 'GBZYNQDNIW2VANFMXQIJHFBD7WVOPMHSIH7LZT5HSNQTHPIWOBMRXA7H', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '170141183460469231731687303715884105727', 170141183460469231731687303715884105727, 'transfer', NULL, NULL, '3ba5c8a93f9a019061523339c20b5771506571b8799599ab696b6285da5d6a2e', 1208, '2026-01-01 00:00:45+00', '2026-12-29 23:45:11.688+00', 77),
	('0000005192615464960-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', '9027200000', 9027200000, 'transfer', NULL, NULL, '59b58ee039a6b253ec612215dd55b257a7cb3baed431dd5c68afb987320d8c3b', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 78),
	('0000005192615473152-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', '148349800000', 148349800000, 'transfer', 'order 4856', 'text', 'b67b484a9f18d25dce54532d531e580033931089795f81e89c7d79feaa063f73', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 79),
	('0000005192615477248-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GBWN5YHO6LERR6RKFAY4H5P6SVMSWWSTUEU5JCV67HTGC7UZ7PWK2MTX', 'GDYLKKYUVYXLSWYVWVXGYEE7IKV3P6JVX4KWDYVXHQQCFNTCOH2G5XG3', '11500000', 11500000, 'transfer', NULL, NULL, '40354cbef53d54b82b6fb5b9054a7c443523b941d69fb973455e2e9735a1c282', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 80),
	('0000005192615481344-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', '11070300000', 11070300000, 'transfer', NULL, NULL, 'ba4ca73e60fd6efb475db4447d3c9f99c1dd605c4de867fb80cc5d6d8ebd53c9', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 81),
	('0000005192615485440-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', 'GDQOQA7LUHDX72GEIJO2D54YSM2YUE5ERCRM4SOOI4VB5UMPZIZJ3WG6', '90916900000', 90916900000, 'transfer', NULL, NULL, 'd822a1114bc39c429d286d4639bf11ffba70211a0330895a72dcd8fa13564555', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 82),
	('0000005192615489536-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '174932575', 174932575, 'transfer', NULL, NULL, 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 83),
	('0000005192615489536-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', '666326462', 666326462, 'transfer', NULL, NULL, 'f9f6eec5727426275810c1852bb8500a4f196004e558cb5061a50efd7330560a', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 84),
	('0000005192615493632-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '676771903', 676771903, 'transfer', NULL, NULL, 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 85),
	('0000005192615493632-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', '2577791350', 2577791350, 'transfer', NULL, NULL, 'f5f1e7c0f0d4de353869c8a394ecf94f78d5c86e343ee623e290bc19f9735b2e', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 86),
	('0000005192615505920-0000000000', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'GD7XR542IGH5EF2FAZY3FYAWPELKARKKZSIMESUHAJQOTGSTIJAQYRZY', '16400000', 16400000, 'transfer', NULL, NULL, 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 87),
	('0000005192615505920-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', 'GAK5GYFR3L2Q7OMFLWKT7HA6ZJGEFDG6AHHPLYPHX6KYHB5KITHRZRMK', '1623600000', 1623600000, 'transfer', NULL, NULL, 'ab2232d1eb25eb33d801efb6cf38dccd34a6b371f13187b81bb129d9bc7aee37', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 88),
	('0000005192615510016-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDEDE54YSTSXSYWE73BMW4VAUMNH6ZFY3TOAUSO3EXNG4YMHANNTEZGU', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '1972900000', 1972900000, 'transfer', NULL, NULL, '7872c650d4f6fa9cffe03782e15474b8898a97fb2f0b52fac23157590a9f8121', 1209, '2026-01-01 00:00:50+00', '2026-12-29 23:45:11.688+00', 89),
	('0000005196910432256-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'GDNRL7NG2XVBX5RYJUM63FVX5FJCY5MNJWSM4UEIHDFFOKTJDEHFDEKR', '294197400000000000000', 294197400000000000000, 'transfer', NULL, NULL, '4139e03e4aebbb3c8b78a88ff288508e55cf3e62f2677cf2eee4dae998b64733', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.688+00', 90),
	('0000005196910436352-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', '6736337102', 6736337102, 'transfer', NULL, NULL, 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.688+00', 91),
	('0000005196910436352-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', '25626456440', 25626456440, 'transfer', NULL, NULL, 'ae8d6305837e051be62eacae3b44b8ac44e933a6e25486df4854f7c7a4a02976', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.688+00', 92),
	('0000005196910444544-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', '9977390353', 9977390353, 'transfer', NULL, NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.688+00', 93),
	('0000005196910444544-0000000001', 'CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 'GBBZ4WTWERNXDQNVQWGLW4S5NVZDV2WY42S7XOV3FG5FS7GT32U737VM', '5060882787', 5060882787, 'transfer', NULL, NULL, 'bb0b17a0c734ec978ed26d9f6de7761425adcc61e3b3f3834362b7ff3564d8c6', 1210, '2026-01-01 00:00:55+00', '2026-12-29 23:45:11.688+00', 94),
	('0000005201205407744-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBSFKOATQRO6ZWRC3HVERDENKLVKTTQYISAMJTUK3ZIF3WMRZC3JL437', 'GCNR2LEM4OGE5G4ZGMRZCFJS66HK3HG6M5RPFOYYIR2G662MQOWNX365', '49413600000', 49413600000, 'transfer', NULL, NULL, '88676b6e7683d8610cc8d8d240df0b93f22ff497ea3d900638553333308d0095', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.688+00', 95),
	('0000005201205411840-0000000000', 'CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'GBOYNTGE7HVB3P3OEROQBOFGTV7WKHKKPWDKZP3HB355QVF3ZZEBDYQ4', 'GBNEG4GJZUGUSJCBVFLLZ4NIZWAB2QZQSHLYHUCLHTLF6AZG7KJTM44M', '4019206400000000000000', 4019206400000000000000, 'transfer', NULL, NULL, '66bede089b434b162121e4cc2eaae61661870948fe6777755b5178cf08fa430b', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.688+00', 96),
	('0000005201205415936-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', '147304032', 147304032, 'transfer', NULL, NULL, 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.688+00', 97),
	('0000005201205415936-0000000001', 'CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 'GDW2JO7G3QDOFL26ALZ4PNHT2RJXGIBWFJESHXL3SOUFUOJSYS6AU3XB', '560216462', 560216462, 'transfer', NULL, NULL, 'c9b90241467b868b825d8b3fd97567b987fec0428f89ebeefc235d1526ae62ed', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.688+00', 98),
	('0000005201205428224-0000000000', 'CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'GBLGCIJ2LAKYT6ZROHV46MWTJP74WXJNWSHB6A6RTOJSYF5TRP76U24B', 'CAQSVKZIIVPPKURU7HH6NLT2XC3ZUIJFJ2XYFP5JQKP5B6GPJKTLTUGN', '1972900000', 1972900000, 'transfer', NULL, NULL, '77f18a9dc975f4f5256233afc8d94e4190e2c2cb6265b95a99a134e9fe10273c', 1211, '2026-01-01 00:01:00+00', '2026-12-29 23:45:11.688+00', 99);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES
	('CAUPKUI3YYVYOCACALR35BEJR27LXDBUT2NO5OGGX5P5HEIG7TSC4NTI', NULL, NULL, NULL, NULL, false, NULL, 1200, 104),
	('CADJEFQPY4UWA7LGLM7AAVBB3XB44F3SQKTXZEW6UQM2FMFZ7GGE5MWU', 'USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL', 'USDC', 7, 'USDC:GDMZOLPWOUQWQGUHPZS3GYEEBWCUSXBDKT7PXSLKIXVKMLBHBYQMWWVL', true, 'asset', 1200, 105),
	('CDIYMCQGP2EADTWVGAXIX6KXNOQMAWDIHX65GROEWDCYJHEVA4BQRSIQ', 'native', 'native', 7, 'native', true, 'asset', 1200, 106),
	('CAVRF7IIA5WBBG66DLEAXH6LP5GLGGEV54BC2ZDX3VCUCSEKYEOZCYZQ', NULL, NULL, NULL, NULL, false, NULL, 1205, 107),
	('CB6SG6ZUDZXUYC55RWI3SPIOV35JOBEMQQQKRUMUVCXGPND2BDQUSY3R', 'NOVA:GCB4N7LMCLT7X2XXEL5UVC24XDQ4BDSICRE4S5PW7WSS524X6FJZEZG3', 'NOVA', 7, 'NOVA:GCB4N7LMCLT7X2XXEL5UVC24XDQ4BDSICRE4S5PW7WSS524X6FJZEZG3', true, 'asset', 1207, 108),
	('CAGKQHRN3ET4E3HPTXPRXAGJQFFCLE3CSRHDCLQ5NPWRY2B7USUDMJEE', 'Simulated Star', 'STAR', 18, NULL, false, 'storage', 1200, 109);


--
-- Data for Name: wasm_specs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wasm_specs VALUES
	('3874c2652c6103755ced74083c276b3e01f2db03535daf23b77d588a5a40fe43', NULL, 'The Wasm has no readable contractspecv0 section: the section is missing or empty'),
	('2268a2d0fc5f80967a23bfc88f3d7ba95fb630b3cc76d8b115dea65aa11b3b00', '{"enums": [], "errors": [], "events": [{"doc": "", "name": "Withdrawn", "params": [{"name": "from", "type": {"kind": "Address"}, "location": "topic"}, {"name": "amount", "type": {"kind": "i128"}, "location": "data"}], "data_format": "map", "prefix_topics": ["withdrawn"]}, {"doc": "", "name": "Deposited", "params": [{"name": "from", "type": {"kind": "Address"}, "location": "topic"}, {"name": "amount", "type": {"kind": "i128"}, "location": "data"}], "data_format": "map", "prefix_topics": ["deposited"]}], "unions": [], "structs": [], "functions": [{"doc": "", "name": "balance", "inputs": [{"name": "id", "type": {"kind": "Address"}}], "outputs": [{"kind": "i128"}]}, {"doc": "", "name": "total_assets", "inputs": [], "outputs": [{"kind": "i128"}]}, {"doc": "", "name": "withdraw", "inputs": [{"name": "from", "type": {"kind": "Address"}}, {"name": "amount", "type": {"kind": "i128"}}], "outputs": []}, {"doc": "", "name": "deposit", "inputs": [{"name": "from", "type": {"kind": "Address"}}, {"name": "amount", "type": {"kind": "i128"}}], "outputs": []}]}', NULL);


--
-- Data for Name: watched_contracts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.watched_contracts VALUES
	('pools', 1, 'CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2', 1200),
	('pools', 1, 'CAV4RT67CWCZLDPNBHZJAK36ZEQJUMIV4RGG4QPDZ72USDDTRXVAFZQZ', 1200),
	('pools', 1, 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK', 1200),
	('pools', 1, 'CC7TKIN23QQ3OS5SKDPX62VP4UVLDYXBE6RLLA3W6F5WMYVEWLTLS3UQ', 1200),
	('pools', 1, 'CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF', 1200),
	('pools', 1, 'CBDIAD4KGOO72MKRYLS635ESXTGOCHV7JEFIF2LOY52VKLGRGO4ATFM4', 1200),
	('pools', 1, 'CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI', 1200),
	('pools', 1, 'CC7LLSMROITTWMAOSQRI2Z7PPKFJSBA6R52IXGR3HEA7FBSEV7SCOYMA', 1200),
	('pools', 1, 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH', 1200);


--
-- Data for Name: webhook_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhook_deliveries VALUES
	(1, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960771584-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '72734f3165292566798d476026ba7467'),
	(2, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960775680-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '3bbdff50f812a669078b8889ca4b140a'),
	(3, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960779776-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '3657b35d87b58643d8cba10a670c65ae'),
	(4, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960783872-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '9934c687abe148cb5a128369e448ee03'),
	(5, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960787968-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '030afc2608c74035e22f8826f456affb'),
	(6, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960792064-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', 'ee05fdb4beaf11a554907d0900283fca'),
	(7, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960796160-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', 'f8ba0d803452ef218aad3828520b3ba2'),
	(8, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960804352-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '57ff5911f896e63ffa66c55711b60d74'),
	(9, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960808448-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '0869212a43f2ce3299b89af5715c16cb'),
	(10, '610c9be2-e676-8601-8f6f-f8f94ba41043', '0000005153960812544-0000000000', NULL, NULL, NULL, 'contract.event', 'pending', 0, NULL, '2026-12-29 23:45:12.359+00', NULL, '2026-12-29 23:45:12.359+00', '21f344bfb57ea10e32bfd8946c76e67b');


--
-- Data for Name: webhook_replays; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhook_state; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhook_state VALUES
	(1, 357, 0);


--
-- Data for Name: webhook_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhook_subscriptions VALUES
	('610c9be2-e676-8601-8f6f-f8f94ba41043', 'https://receiver.invalid/', 'event', NULL, 'mint', 'a secret for the upgrade test', NULL, true, 0, false, true, 0, NULL, NULL, '2026-12-29 23:45:10.265+00', 'mints');


--
-- Name: notifications_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notifications_id_seq', 8, true);


--
-- Name: poll_findings_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.poll_findings_id_seq', 141, true);


--
-- Name: starwake_migrations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.starwake_migrations_id_seq', 2, true);


--
-- Name: starwake_migrations_lock_index_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.starwake_migrations_lock_index_seq', 1, true);


--
-- Name: webhook_deliveries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.webhook_deliveries_id_seq', 10, true);


--
-- Name: amm_candles amm_candles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.amm_candles
    ADD CONSTRAINT amm_candles_pkey PRIMARY KEY (token_a, token_b, seconds, starts_at, contract_id);


--
-- Name: amm_factories amm_factories_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.amm_factories
    ADD CONSTRAINT amm_factories_pkey PRIMARY KEY (contract_id);


--
-- Name: amm_pools amm_pools_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.amm_pools
    ADD CONSTRAINT amm_pools_pkey PRIMARY KEY (contract_id);


--
-- Name: amm_swaps amm_swaps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.amm_swaps
    ADD CONSTRAINT amm_swaps_pkey PRIMARY KEY (event_id, hop);


--
-- Name: amm_tokens amm_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.amm_tokens
    ADD CONSTRAINT amm_tokens_pkey PRIMARY KEY (contract_id);


--
-- Name: api_keys api_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (key_hash);


--
-- Name: applied_inputs applied_inputs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.applied_inputs
    ADD CONSTRAINT applied_inputs_pkey PRIMARY KEY (plugin, "position");


--
-- Name: chain_reads chain_reads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chain_reads
    ADD CONSTRAINT chain_reads_pkey PRIMARY KEY (plugin, ledger, request);


--
-- Name: contract_activity contract_activity_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contract_activity
    ADD CONSTRAINT contract_activity_pkey PRIMARY KEY (contract_id);


--
-- Name: contract_data contract_data_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contract_data
    ADD CONSTRAINT contract_data_pkey PRIMARY KEY (contract_id, key_hash, ledger);


--
-- Name: contract_spec_versions contract_spec_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contract_spec_versions
    ADD CONSTRAINT contract_spec_versions_pkey PRIMARY KEY (contract_id, version);


--
-- Name: contract_specs contract_specs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contract_specs
    ADD CONSTRAINT contract_specs_pkey PRIMARY KEY (contract_id);


--
-- Name: contract_state contract_state_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contract_state
    ADD CONSTRAINT contract_state_pkey PRIMARY KEY (contract_id, ledger, key);


--
-- Name: deleted_rows deleted_rows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deleted_rows
    ADD CONSTRAINT deleted_rows_pkey PRIMARY KEY (plugin, generation, table_name, seq);


--
-- Name: entry_changes entry_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entry_changes
    ADD CONSTRAINT entry_changes_pkey PRIMARY KEY (ledger, key);


--
-- Name: escrow_events escrow_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.escrow_events
    ADD CONSTRAINT escrow_events_pkey PRIMARY KEY (event_id);


--
-- Name: escrow_totals escrow_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.escrow_totals
    ADD CONSTRAINT escrow_totals_pkey PRIMARY KEY (contract_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (event_id);


--
-- Name: held_ranges held_ranges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_ranges
    ADD CONSTRAINT held_ranges_pkey PRIMARY KEY (kind, contract_id, from_ledger);


--
-- Name: events idx_events_seq; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT idx_events_seq UNIQUE (seq);


--
-- Name: indexer_cursor indexer_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.indexer_cursor
    ADD CONSTRAINT indexer_cursor_pkey PRIMARY KEY (id);


--
-- Name: invoice_events invoice_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invoice_events
    ADD CONSTRAINT invoice_events_pkey PRIMARY KEY (event_id);


--
-- Name: invoice_fundings invoice_fundings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invoice_fundings
    ADD CONSTRAINT invoice_fundings_pkey PRIMARY KEY (contract_id, invoice_id, funder);


--
-- Name: invoice_reputations invoice_reputations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invoice_reputations
    ADD CONSTRAINT invoice_reputations_pkey PRIMARY KEY (contract_id, address);


--
-- Name: invoices invoices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (contract_id, id);


--
-- Name: late_enrichments late_enrichments_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_enrichments
    ADD CONSTRAINT late_enrichments_number_key UNIQUE (number);


--
-- Name: late_enrichments late_enrichments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_enrichments
    ADD CONSTRAINT late_enrichments_pkey PRIMARY KEY (event_id);


--
-- Name: liquidity_events liquidity_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.liquidity_events
    ADD CONSTRAINT liquidity_events_pkey PRIMARY KEY (event_id);


--
-- Name: match_disputes match_disputes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_disputes
    ADD CONSTRAINT match_disputes_pkey PRIMARY KEY (dispute_id, contract_id);


--
-- Name: match_events match_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_events
    ADD CONSTRAINT match_events_pkey PRIMARY KEY (match_id, contract_id, "position");


--
-- Name: match_tokens match_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_tokens
    ADD CONSTRAINT match_tokens_pkey PRIMARY KEY (token);


--
-- Name: match_transactions match_transactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_transactions
    ADD CONSTRAINT match_transactions_pkey PRIMARY KEY (match_id, contract_id, "position", player, purpose);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (match_id, contract_id);


--
-- Name: nft_approvals nft_approvals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_approvals
    ADD CONSTRAINT nft_approvals_pkey PRIMARY KEY (contract_id, token_id);


--
-- Name: nft_events nft_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_events
    ADD CONSTRAINT nft_events_pkey PRIMARY KEY (event_id, token_id);


--
-- Name: nft_operators nft_operators_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_operators
    ADD CONSTRAINT nft_operators_pkey PRIMARY KEY (contract_id, owner, operator);


--
-- Name: nft_owners nft_owners_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_owners
    ADD CONSTRAINT nft_owners_pkey PRIMARY KEY (contract_id, token_id);


--
-- Name: nft_range_budgets nft_range_budgets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_range_budgets
    ADD CONSTRAINT nft_range_budgets_pkey PRIMARY KEY (contract_id);


--
-- Name: nft_ranges nft_ranges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nft_ranges
    ADD CONSTRAINT nft_ranges_pkey PRIMARY KEY (event_id);


--
-- Name: notifications notifications_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);


--
-- Name: plugin_cursors plugin_cursors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plugin_cursors
    ADD CONSTRAINT plugin_cursors_pkey PRIMARY KEY (plugin, build);


--
-- Name: plugins plugins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plugins
    ADD CONSTRAINT plugins_pkey PRIMARY KEY (name);


--
-- Name: poll_findings poll_findings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.poll_findings
    ADD CONSTRAINT poll_findings_pkey PRIMARY KEY (id);


--
-- Name: queued_ranges queued_ranges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queued_ranges
    ADD CONSTRAINT queued_ranges_pkey PRIMARY KEY (from_ledger, to_ledger);


--
-- Name: row_history row_history_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.row_history
    ADD CONSTRAINT row_history_pkey PRIMARY KEY (plugin, generation, table_name, key, "position");


--
-- Name: sink_cursors sink_cursors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sink_cursors
    ADD CONSTRAINT sink_cursors_pkey PRIMARY KEY (plugin, sink);


--
-- Name: spec_backlog spec_backlog_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spec_backlog
    ADD CONSTRAINT spec_backlog_pkey PRIMARY KEY (contract_id);


--
-- Name: spec_contracts spec_contracts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spec_contracts
    ADD CONSTRAINT spec_contracts_pkey PRIMARY KEY (contract_id);


--
-- Name: spec_counters spec_counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spec_counters
    ADD CONSTRAINT spec_counters_pkey PRIMARY KEY (name);


--
-- Name: spec_sightings spec_sightings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spec_sightings
    ADD CONSTRAINT spec_sightings_pkey PRIMARY KEY (contract_id, "position");


--
-- Name: starwake_migrations_lock starwake_migrations_lock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starwake_migrations_lock
    ADD CONSTRAINT starwake_migrations_lock_pkey PRIMARY KEY (index);


--
-- Name: starwake_migrations starwake_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starwake_migrations
    ADD CONSTRAINT starwake_migrations_pkey PRIMARY KEY (id);


--
-- Name: state_keys state_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.state_keys
    ADD CONSTRAINT state_keys_pkey PRIMARY KEY (contract_id, key_hash);


--
-- Name: terms terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (epoch);


--
-- Name: token_allowances token_allowances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.token_allowances
    ADD CONSTRAINT token_allowances_pkey PRIMARY KEY (contract_id, owner, spender);


--
-- Name: token_transfers token_transfers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.token_transfers
    ADD CONSTRAINT token_transfers_pkey PRIMARY KEY (event_id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (contract_id);


--
-- Name: wasm_specs wasm_specs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wasm_specs
    ADD CONSTRAINT wasm_specs_pkey PRIMARY KEY (wasm_hash);


--
-- Name: watched_contracts watched_contracts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watched_contracts
    ADD CONSTRAINT watched_contracts_pkey PRIMARY KEY (plugin, generation, contract_id);


--
-- Name: webhook_deliveries webhook_deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);


--
-- Name: webhook_replays webhook_replays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_replays
    ADD CONSTRAINT webhook_replays_pkey PRIMARY KEY (subscription_id);


--
-- Name: webhook_state webhook_state_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_state
    ADD CONSTRAINT webhook_state_pkey PRIMARY KEY (id);


--
-- Name: webhook_subscriptions webhook_subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_subscriptions
    ADD CONSTRAINT webhook_subscriptions_pkey PRIMARY KEY (id);


--
-- Name: idx_amm_candles__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_candles__seq ON public.amm_candles USING btree (seq);


--
-- Name: idx_amm_factories__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_factories__seq ON public.amm_factories USING btree (seq);


--
-- Name: idx_amm_pools__desc_last_seen_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_pools__desc_last_seen_ledger ON public.amm_pools USING btree (last_seen_ledger DESC NULLS LAST);


--
-- Name: idx_amm_pools__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_pools__seq ON public.amm_pools USING btree (seq);


--
-- Name: idx_amm_pools__token_a; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_pools__token_a ON public.amm_pools USING btree (token_a);


--
-- Name: idx_amm_pools__token_b; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_pools__token_b ON public.amm_pools USING btree (token_b);


--
-- Name: idx_amm_pools__verified; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_pools__verified ON public.amm_pools USING btree (verified);


--
-- Name: idx_amm_swaps__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_swaps__seq ON public.amm_swaps USING btree (seq);


--
-- Name: idx_amm_tokens__decimals; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_tokens__decimals ON public.amm_tokens USING btree (decimals);


--
-- Name: idx_amm_tokens__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_amm_tokens__seq ON public.amm_tokens USING btree (seq);


--
-- Name: idx_api_keys_active; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_api_keys_active ON public.api_keys USING btree (revoked, created_at DESC);


--
-- Name: idx_contract_data__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_contract_data__seq ON public.contract_data USING btree (seq);


--
-- Name: idx_contract_spec_versions__id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX idx_contract_spec_versions__id ON public.contract_spec_versions USING btree (id);


--
-- Name: idx_contract_state__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_contract_state__seq ON public.contract_state USING btree (seq);


--
-- Name: idx_data_contract_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_data_contract_ledger ON public.contract_data USING btree (contract_id, ledger DESC);


--
-- Name: idx_data_holder_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_data_holder_ledger ON public.contract_data USING btree (holder, contract_id, ledger DESC);


--
-- Name: idx_deliveries_created; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_deliveries_created ON public.webhook_deliveries USING btree (created_at);


--
-- Name: idx_deliveries_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_deliveries_due ON public.webhook_deliveries USING btree (status, subscription_id, next_attempt_at, id);


--
-- Name: idx_deliveries_subscription; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_deliveries_subscription ON public.webhook_deliveries USING btree (subscription_id, id);


--
-- Name: idx_entry_changes_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_entry_changes_key ON public.entry_changes USING btree (key, ledger);


--
-- Name: idx_escrow_events__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_escrow_events__seq ON public.escrow_events USING btree (seq);


--
-- Name: idx_escrow_totals__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_escrow_totals__seq ON public.escrow_totals USING btree (seq);


--
-- Name: idx_events_contract_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_events_contract_ledger ON public.events USING btree (contract_id, ledger DESC);


--
-- Name: idx_events_decoded_value; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_events_decoded_value ON public.events USING gin (decoded_value);


--
-- Name: idx_events_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_events_name ON public.events USING btree (contract_id, event_name);


--
-- Name: idx_events_tx_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_events_tx_hash ON public.events USING btree (tx_hash);


--
-- Name: idx_invoice_events__event_type_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_events__event_type_event_id ON public.invoice_events USING btree (event_type, event_id);


--
-- Name: idx_invoice_events__invoice_id_contract_id_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_events__invoice_id_contract_id_event_id ON public.invoice_events USING btree (invoice_id, contract_id, event_id);


--
-- Name: idx_invoice_events__ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_events__ledger ON public.invoice_events USING btree (ledger);


--
-- Name: idx_invoice_events__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_events__seq ON public.invoice_events USING btree (seq);


--
-- Name: idx_invoice_fundings__funder_contract_id_invoice_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_fundings__funder_contract_id_invoice_id ON public.invoice_fundings USING btree (funder, contract_id, invoice_id);


--
-- Name: idx_invoice_fundings__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_fundings__seq ON public.invoice_fundings USING btree (seq);


--
-- Name: idx_invoice_reputations__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoice_reputations__seq ON public.invoice_reputations USING btree (seq);


--
-- Name: idx_invoices__polled_contract_id_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices__polled_contract_id_id ON public.invoices USING btree (polled, contract_id, id);


--
-- Name: idx_invoices__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices__seq ON public.invoices USING btree (seq);


--
-- Name: idx_invoices_due_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices_due_date ON public.invoices USING btree (due_date);


--
-- Name: idx_invoices_freelancer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices_freelancer ON public.invoices USING btree (freelancer, contract_id, id);


--
-- Name: idx_invoices_funder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices_funder ON public.invoices USING btree (funder, contract_id, id);


--
-- Name: idx_invoices_payer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices_payer ON public.invoices USING btree (payer, contract_id, id);


--
-- Name: idx_invoices_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_invoices_status ON public.invoices USING btree (status, contract_id, id);


--
-- Name: idx_liquidity_contract; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_liquidity_contract ON public.liquidity_events USING btree (contract_id, ledger DESC);


--
-- Name: idx_liquidity_events__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_liquidity_events__seq ON public.liquidity_events USING btree (seq);


--
-- Name: idx_liquidity_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_liquidity_ledger ON public.liquidity_events USING btree (ledger DESC);


--
-- Name: idx_liquidity_provider; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_liquidity_provider ON public.liquidity_events USING btree (provider, contract_id, ledger DESC);


--
-- Name: idx_liquidity_token; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_liquidity_token ON public.liquidity_events USING btree (token_a);


--
-- Name: idx_match_disputes__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_disputes__seq ON public.match_disputes USING btree (seq);


--
-- Name: idx_match_events__event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_events__event_id ON public.match_events USING btree (event_id);


--
-- Name: idx_match_events__player1_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_events__player1_event_id ON public.match_events USING btree (player1, event_id);


--
-- Name: idx_match_events__player2_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_events__player2_event_id ON public.match_events USING btree (player2, event_id);


--
-- Name: idx_match_events__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_events__seq ON public.match_events USING btree (seq);


--
-- Name: idx_match_events__status_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_events__status_event_id ON public.match_events USING btree (status, event_id);


--
-- Name: idx_match_tokens__lookup; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_tokens__lookup ON public.match_tokens USING btree (lookup);


--
-- Name: idx_match_tokens__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_tokens__seq ON public.match_tokens USING btree (seq);


--
-- Name: idx_match_transactions__player_timestamp_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_transactions__player_timestamp_event_id ON public.match_transactions USING btree (player, "timestamp", event_id);


--
-- Name: idx_match_transactions__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_match_transactions__seq ON public.match_transactions USING btree (seq);


--
-- Name: idx_matches__first_event_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__first_event_at ON public.matches USING btree (first_event_at);


--
-- Name: idx_matches__player1_match_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__player1_match_id ON public.matches USING btree (player1, match_id);


--
-- Name: idx_matches__player2_match_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__player2_match_id ON public.matches USING btree (player2, match_id);


--
-- Name: idx_matches__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__seq ON public.matches USING btree (seq);


--
-- Name: idx_matches__status_match_id_contract_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__status_match_id_contract_id ON public.matches USING btree (status, match_id, contract_id);


--
-- Name: idx_matches__token_match_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__token_match_id ON public.matches USING btree (token, match_id);


--
-- Name: idx_matches__unread_since; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_matches__unread_since ON public.matches USING btree (unread_since) WHERE (unread_since IS NOT NULL);


--
-- Name: idx_nft_approvals__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_approvals__seq ON public.nft_approvals USING btree (seq);


--
-- Name: idx_nft_contract; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_contract ON public.nft_events USING btree (contract_id, ledger DESC);


--
-- Name: idx_nft_events__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_events__seq ON public.nft_events USING btree (seq);


--
-- Name: idx_nft_holder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_holder ON public.nft_events USING btree (to_addr, contract_id) WHERE (to_addr IS NOT NULL);


--
-- Name: idx_nft_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_ledger ON public.nft_events USING btree (ledger DESC);


--
-- Name: idx_nft_operators__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_operators__seq ON public.nft_operators USING btree (seq);


--
-- Name: idx_nft_owners__owner_contract_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_owners__owner_contract_id ON public.nft_owners USING btree (owner, contract_id) WHERE (owner IS NOT NULL);


--
-- Name: idx_nft_owners__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_owners__seq ON public.nft_owners USING btree (seq);


--
-- Name: idx_nft_range_budgets__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_range_budgets__seq ON public.nft_range_budgets USING btree (seq);


--
-- Name: idx_nft_ranges__contract_id_expanded_ledger_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_ranges__contract_id_expanded_ledger_event_id ON public.nft_ranges USING btree (contract_id, expanded, ledger, event_id);


--
-- Name: idx_nft_ranges__expanded_ledger_event_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_ranges__expanded_ledger_event_id ON public.nft_ranges USING btree (expanded, ledger, event_id);


--
-- Name: idx_nft_ranges__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_ranges__seq ON public.nft_ranges USING btree (seq);


--
-- Name: idx_nft_ranges__to_addr_expanded_contract_id_fr_3f2d86df; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_ranges__to_addr_expanded_contract_id_fr_3f2d86df ON public.nft_ranges USING btree (to_addr, expanded, contract_id, from_token_id);


--
-- Name: idx_nft_token; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_nft_token ON public.nft_events USING btree (contract_id, token_id, ledger DESC);


--
-- Name: idx_poll_findings_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_poll_findings_ledger ON public.poll_findings USING btree (plugin, ledger);


--
-- Name: idx_row_history_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_row_history_ledger ON public.row_history USING btree (plugin, generation, table_name, ledger);


--
-- Name: idx_spec_contracts__needs_read; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_spec_contracts__needs_read ON public.spec_contracts USING btree (needs_read);


--
-- Name: idx_spec_sightings__settled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_spec_sightings__settled ON public.spec_sightings USING btree (settled);


--
-- Name: idx_spec_versions_timestamp; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_spec_versions_timestamp ON public.contract_spec_versions USING btree (observed_at DESC);


--
-- Name: idx_specs_updated; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_specs_updated ON public.contract_specs USING btree (updated_at DESC);


--
-- Name: idx_state_keys__contract_id_desc_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_state_keys__contract_id_desc_ledger ON public.state_keys USING btree (contract_id, ledger DESC NULLS LAST);


--
-- Name: idx_state_keys__due_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_state_keys__due_ledger ON public.state_keys USING btree (due_ledger) WHERE (due_ledger IS NOT NULL);


--
-- Name: idx_state_keys__key_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_state_keys__key_hash ON public.state_keys USING btree (key_hash);


--
-- Name: idx_state_keys__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_state_keys__seq ON public.state_keys USING btree (seq);


--
-- Name: idx_subs_auto_disabled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_subs_auto_disabled ON public.webhook_subscriptions USING btree (auto_disabled_at) WHERE (auto_disabled_at IS NOT NULL);


--
-- Name: idx_subs_filter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_subs_filter ON public.webhook_subscriptions USING btree (active, contract_id, event_name);


--
-- Name: idx_swaps_contract; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_swaps_contract ON public.amm_swaps USING btree (contract_id, ledger DESC);


--
-- Name: idx_swaps_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_swaps_ledger ON public.amm_swaps USING btree (ledger DESC);


--
-- Name: idx_swaps_sender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_swaps_sender ON public.amm_swaps USING btree (sender, ledger DESC);


--
-- Name: idx_swaps_tokens; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_swaps_tokens ON public.amm_swaps USING btree (sell_token, buy_token, ledger DESC);


--
-- Name: idx_token_allowances__owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_token_allowances__owner ON public.token_allowances USING btree (owner);


--
-- Name: idx_token_allowances__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_token_allowances__seq ON public.token_allowances USING btree (seq);


--
-- Name: idx_token_allowances__spender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_token_allowances__spender ON public.token_allowances USING btree (spender);


--
-- Name: idx_token_transfers__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_token_transfers__seq ON public.token_transfers USING btree (seq);


--
-- Name: idx_tokens__metadata_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_tokens__metadata_source ON public.tokens USING btree (metadata_source);


--
-- Name: idx_tokens__seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_tokens__seq ON public.tokens USING btree (seq);


--
-- Name: idx_tokens__symbol; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_tokens__symbol ON public.tokens USING btree (symbol);


--
-- Name: idx_transfers_contract; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_transfers_contract ON public.token_transfers USING btree (contract_id, ledger DESC);


--
-- Name: idx_transfers_from_to; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_transfers_from_to ON public.token_transfers USING btree (from_addr, ledger DESC) WHERE (from_addr IS NOT NULL);


--
-- Name: idx_transfers_ledger; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_transfers_ledger ON public.token_transfers USING btree (ledger DESC);


--
-- Name: idx_transfers_to; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_transfers_to ON public.token_transfers USING btree (to_addr, ledger DESC) WHERE (to_addr IS NOT NULL);


--
-- Name: idx_webhook_deliveries__event_id_subscription_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX idx_webhook_deliveries__event_id_subscription_id ON public.webhook_deliveries USING btree (event_id, subscription_id) WHERE (event_id IS NOT NULL);


--
-- Name: idx_webhook_deliveries__notification_id_subscription_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX idx_webhook_deliveries__notification_id_subscription_id ON public.webhook_deliveries USING btree (notification_id, subscription_id) WHERE (notification_id IS NOT NULL);


--
-- Name: webhook_deliveries webhook_deliveries_event_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(event_id) ON DELETE CASCADE;


--
-- Name: webhook_deliveries webhook_deliveries_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.webhook_subscriptions(id) ON DELETE CASCADE;


--
-- Name: webhook_replays webhook_replays_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_replays
    ADD CONSTRAINT webhook_replays_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.webhook_subscriptions(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


